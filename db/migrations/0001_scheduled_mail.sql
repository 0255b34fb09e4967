CREATE TABLE `scheduled_notifications` (
	`accountId` text NOT NULL,
	`documentId` text NOT NULL,
	PRIMARY KEY(`accountId`, `documentId`),
	FOREIGN KEY (`accountId`,`documentId`) REFERENCES `document_recipients`(`accountId`,`documentId`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `world` ADD `openMonth` text;