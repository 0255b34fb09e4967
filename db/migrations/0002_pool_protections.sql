CREATE TABLE `devices` (
	`key` text PRIMARY KEY NOT NULL,
	`userId` text NOT NULL,
	`name` text DEFAULT '' NOT NULL,
	`salt` text,
	`verifier` text,
	`remembered` integer DEFAULT false NOT NULL,
	`createdAt` text NOT NULL,
	`lastUsedAt` text NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `replaced_tokens` (
	`token` text PRIMARY KEY NOT NULL,
	`signInId` text NOT NULL,
	`replacedAt` text NOT NULL,
	FOREIGN KEY (`signInId`) REFERENCES `sign_ins`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `second_factors` (
	`userId` text PRIMARY KEY NOT NULL,
	`app` integer DEFAULT false NOT NULL,
	`sms` integer DEFAULT false NOT NULL,
	`email` integer DEFAULT false NOT NULL,
	`preferred` text,
	`appSecret` text,
	`pendingAppSecret` text,
	`lastAppStep` integer DEFAULT 0 NOT NULL,
	`failedAttempts` integer DEFAULT 0 NOT NULL,
	`lastFailedAt` text,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `authorization_codes` ADD `provider` text;--> statement-breakpoint
ALTER TABLE `credentials` ADD `invitedAt` text;--> statement-breakpoint
ALTER TABLE `hosted_sessions` ADD `provider` text;--> statement-breakpoint
ALTER TABLE `sign_ins` ADD `cutOff` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sign_ins` ADD `deviceKey` text;--> statement-breakpoint
ALTER TABLE `sign_ins` ADD `provider` text;