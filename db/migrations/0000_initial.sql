CREATE TABLE `content_assets` (
	`id` text PRIMARY KEY NOT NULL,
	`published` integer DEFAULT true NOT NULL,
	`title` text NOT NULL,
	`fileName` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `content_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`contentType` text NOT NULL,
	`published` integer DEFAULT true NOT NULL,
	`fields` text NOT NULL,
	`localised` text DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `preference_tags` (
	`id` text PRIMARY KEY NOT NULL,
	`categoryName` text NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `user_preferences` (
	`userId` text NOT NULL,
	`tagId` text NOT NULL,
	PRIMARY KEY(`userId`, `tagId`),
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`tagId`) REFERENCES `preference_tags`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `categories` (
	`id` text PRIMARY KEY NOT NULL,
	`categoryName` text NOT NULL,
	`isFinancial` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `categories_categoryName_unique` ON `categories` (`categoryName`);--> statement-breakpoint
CREATE TABLE `document_categories` (
	`documentId` text NOT NULL,
	`categoryId` text NOT NULL,
	PRIMARY KEY(`documentId`, `categoryId`),
	FOREIGN KEY (`documentId`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`categoryId`) REFERENCES `categories`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `document_recipients` (
	`accountId` text NOT NULL,
	`documentId` text NOT NULL,
	PRIMARY KEY(`accountId`, `documentId`),
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`documentId`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `document_recipients_document` ON `document_recipients` (`documentId`);--> statement-breakpoint
CREATE TABLE `documents` (
	`id` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`title` text NOT NULL,
	`description` text,
	`descriptionWhatAndHow` text,
	`descriptionWhy` text,
	`searchText` text NOT NULL,
	`recipientsType` text NOT NULL,
	`clientId` text,
	`importance` text DEFAULT 'NORMAL' NOT NULL,
	`isUrgent` integer DEFAULT false NOT NULL,
	`isSensitive` integer DEFAULT false NOT NULL,
	`publicationDate` text NOT NULL,
	`expirationDate` text,
	`fileId` text,
	`state` text,
	`isClientInitiated` integer DEFAULT false NOT NULL,
	`requestOrder` integer DEFAULT 0 NOT NULL,
	`createdBy` text,
	`updatedAt` text NOT NULL,
	FOREIGN KEY (`clientId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`fileId`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`createdBy`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `documents_published` ON `documents` (`publicationDate`);--> statement-breakpoint
CREATE INDEX `documents_client` ON `documents` (`clientId`,`type`);--> statement-breakpoint
CREATE INDEX `documents_file` ON `documents` (`fileId`);--> statement-breakpoint
CREATE TABLE `revision_files` (
	`revisionId` text NOT NULL,
	`fileId` text NOT NULL,
	PRIMARY KEY(`revisionId`, `fileId`),
	FOREIGN KEY (`revisionId`) REFERENCES `revisions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`fileId`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `revisions` (
	`id` text PRIMARY KEY NOT NULL,
	`documentId` text NOT NULL,
	`revisionNumber` integer NOT NULL,
	`state` text NOT NULL,
	`revisionDescription` text,
	`clientComment` text,
	`createdAt` text NOT NULL,
	`submittedAt` text,
	FOREIGN KEY (`documentId`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `revisions_document` ON `revisions` (`documentId`);--> statement-breakpoint
CREATE TABLE `files` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`size` integer,
	`blobId` text,
	`sample` text
);
--> statement-breakpoint
CREATE INDEX `files_blob` ON `files` (`blobId`);--> statement-breakpoint
CREATE TABLE `uploads` (
	`key` text PRIMARY KEY NOT NULL,
	`userId` text NOT NULL,
	`blobId` text,
	`size` integer,
	`infected` integer DEFAULT false NOT NULL,
	`scanOrdinal` integer,
	`scanPolls` integer DEFAULT 0 NOT NULL,
	`scanStatus` text DEFAULT 'INPROGRESS' NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `benchmarks` (
	`name` text PRIMARY KEY NOT NULL,
	`lastMonth` text NOT NULL,
	`returns` text NOT NULL,
	`riskFree` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `fund_documents` (
	`fileId` text PRIMARY KEY NOT NULL,
	`subFundUPI` text NOT NULL,
	`isin` text,
	`documentType` text NOT NULL,
	`categoryName` text NOT NULL,
	`totalCount` integer NOT NULL,
	`publicationDate` text NOT NULL,
	FOREIGN KEY (`fileId`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`subFundUPI`) REFERENCES `funds`(`subFundUPI`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`isin`) REFERENCES `share_classes`(`isin`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `fund_documents_fund` ON `fund_documents` (`subFundUPI`);--> statement-breakpoint
CREATE TABLE `fund_favourites` (
	`userId` text NOT NULL,
	`accountId` text NOT NULL,
	`isin` text NOT NULL,
	PRIMARY KEY(`userId`, `accountId`, `isin`),
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`isin`) REFERENCES `share_classes`(`isin`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `funds` (
	`subFundUPI` text PRIMARY KEY NOT NULL,
	`fundName` text NOT NULL,
	`assetClass` text NOT NULL,
	`category` text NOT NULL,
	`subCategory` text NOT NULL,
	`leadPortfolioManager` text NOT NULL,
	`benchmark` text NOT NULL,
	`score` real NOT NULL,
	`objective` text NOT NULL,
	`sfdrInfo` text NOT NULL,
	`exposures` text NOT NULL,
	`review` text NOT NULL,
	FOREIGN KEY (`benchmark`) REFERENCES `benchmarks`(`name`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `my_funds` (
	`accountId` text NOT NULL,
	`isin` text NOT NULL,
	PRIMARY KEY(`accountId`, `isin`),
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`isin`) REFERENCES `share_classes`(`isin`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `share_class_returns` (
	`isin` text PRIMARY KEY NOT NULL,
	`returns` text NOT NULL,
	FOREIGN KEY (`isin`) REFERENCES `share_classes`(`isin`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `share_classes` (
	`isin` text PRIMARY KEY NOT NULL,
	`subFundUPI` text NOT NULL,
	`shareClass` text NOT NULL,
	`searchText` text NOT NULL,
	`currency` text NOT NULL,
	`isHedged` integer DEFAULT false NOT NULL,
	`distributesIncome` integer DEFAULT false NOT NULL,
	`launchDate` text NOT NULL,
	`ongoingCharges` real NOT NULL,
	`navDate` text NOT NULL,
	`nav` integer NOT NULL,
	`oneYearHighNav` integer NOT NULL,
	`oneYearLowNav` integer NOT NULL,
	`lastDividend` text,
	`ytd` real,
	`shareClassTotalNetAssets` integer NOT NULL,
	`aum` integer NOT NULL,
	`masterlistStatus` text,
	FOREIGN KEY (`subFundUPI`) REFERENCES `funds`(`subFundUPI`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `share_classes_search` ON `share_classes` (`searchText`);--> statement-breakpoint
CREATE TABLE `authorization_codes` (
	`code` text PRIMARY KEY NOT NULL,
	`userId` text NOT NULL,
	`redirectUri` text NOT NULL,
	`scope` text NOT NULL,
	`codeChallenge` text,
	`expiresAt` text NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `credentials` (
	`userId` text PRIMARY KEY NOT NULL,
	`salt` text NOT NULL,
	`passwordKey` text NOT NULL,
	`status` text NOT NULL,
	`passwordUpdatedAt` text,
	`updateUnreported` integer DEFAULT false NOT NULL,
	`maxLoginDays` integer,
	`failedAttempts` integer DEFAULT 0 NOT NULL,
	`lastFailedAt` text,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `hosted_sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`userId` text NOT NULL,
	`expiresAt` text NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `reset_codes` (
	`userId` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`expiresAt` text NOT NULL,
	`countedFrom` text NOT NULL,
	`requests` integer NOT NULL,
	`wrongGuesses` integer NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sign_ins` (
	`id` text PRIMARY KEY NOT NULL,
	`userId` text NOT NULL,
	`refreshToken` text NOT NULL,
	`scope` text DEFAULT 'aws.cognito.signin.user.admin' NOT NULL,
	`signedInAt` text NOT NULL,
	`revoked` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sign_ins_refreshToken_unique` ON `sign_ins` (`refreshToken`);--> statement-breakpoint
CREATE TABLE `account_widgets` (
	`accountId` text NOT NULL,
	`widgetCode` text NOT NULL,
	`enabled` integer DEFAULT false NOT NULL,
	`internalOnly` integer DEFAULT false NOT NULL,
	`isFinancial` integer DEFAULT false NOT NULL,
	`widgetProperty` text,
	PRIMARY KEY(`accountId`, `widgetCode`),
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`mandateCode` text NOT NULL,
	`service` text NOT NULL,
	`portfolioId` text NOT NULL,
	`accountType` text NOT NULL,
	`region` text NOT NULL,
	`country` text NOT NULL,
	`logo` text,
	`salesforceId` text,
	`relationshipManagerId` text,
	`createdAt` text NOT NULL,
	FOREIGN KEY (`relationshipManagerId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_mandateCode_unique` ON `accounts` (`mandateCode`);--> statement-breakpoint
CREATE TABLE `activity` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`accountId` text NOT NULL,
	`userName` text NOT NULL,
	`userEmail` text NOT NULL,
	`kind` text NOT NULL,
	`description` text NOT NULL,
	`occurredAt` text NOT NULL,
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `activity_account` ON `activity` (`accountId`,`occurredAt`);--> statement-breakpoint
CREATE TABLE `memberships` (
	`userId` text NOT NULL,
	`accountId` text NOT NULL,
	`role` text DEFAULT 'General' NOT NULL,
	PRIMARY KEY(`userId`, `accountId`),
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `memberships_account` ON `memberships` (`accountId`);--> statement-breakpoint
CREATE TABLE `notification_settings` (
	`userId` text PRIMARY KEY NOT NULL,
	`instantUpdates` integer DEFAULT true NOT NULL,
	`monthlyUpdates` integer DEFAULT true NOT NULL,
	`documentNotifications` integer DEFAULT true NOT NULL,
	`fundNotifications` integer DEFAULT true NOT NULL,
	`fundFactsheets` integer DEFAULT true NOT NULL,
	`fundCommentaries` integer DEFAULT true NOT NULL,
	`fundReports` integer DEFAULT true NOT NULL,
	`fundLegalDocuments` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`givenName` text NOT NULL,
	`middleName` text,
	`familyName` text NOT NULL,
	`phone` text,
	`jobTitle` text,
	`enabled` integer DEFAULT true NOT NULL,
	`isInternal` integer DEFAULT false NOT NULL,
	`isAdmin` integer DEFAULT false NOT NULL,
	`isContributor` integer DEFAULT false NOT NULL,
	`isAltis` integer DEFAULT false NOT NULL,
	`regions` text DEFAULT '[]' NOT NULL,
	`avatar` text,
	`salesforceId` text,
	`createdAt` text NOT NULL,
	`lastSignInAt` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `exchange_rates` (
	`currency` text PRIMARY KEY NOT NULL,
	`rates` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `instruments` (
	`id` integer PRIMARY KEY NOT NULL,
	`isin` text NOT NULL,
	`name` text NOT NULL,
	`searchText` text NOT NULL,
	`assetClass` text NOT NULL,
	`currency` text NOT NULL,
	`prices` text NOT NULL,
	`yield` real,
	`bond` text,
	`counterparty` text,
	`rating` text,
	`impact` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `instruments_isin_unique` ON `instruments` (`isin`);--> statement-breakpoint
CREATE TABLE `ledger_entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`accountId` text NOT NULL,
	`tradeDate` text NOT NULL,
	`settlementDate` text NOT NULL,
	`type` text NOT NULL,
	`instrumentId` integer,
	`quantity` integer,
	`price` integer,
	`fxRate` real NOT NULL,
	`costs` integer NOT NULL,
	`amount` integer NOT NULL,
	FOREIGN KEY (`accountId`) REFERENCES `ledgers`(`accountId`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`instrumentId`) REFERENCES `instruments`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ledger_entries_account` ON `ledger_entries` (`accountId`,`tradeDate`);--> statement-breakpoint
CREATE TABLE `ledger_months` (
	`accountId` text NOT NULL,
	`month` text NOT NULL,
	`opening` integer NOT NULL,
	`inflows` integer NOT NULL,
	`outflows` integer NOT NULL,
	`income` integer NOT NULL,
	`realised` integer NOT NULL,
	`unrealised` integer NOT NULL,
	`currencyResult` integer NOT NULL,
	`managementFee` integer NOT NULL,
	`tradingCosts` integer NOT NULL,
	`closing` integer NOT NULL,
	`benchmarkReturn` real NOT NULL,
	`liabilities` integer,
	PRIMARY KEY(`accountId`, `month`),
	FOREIGN KEY (`accountId`) REFERENCES `ledgers`(`accountId`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `ledgers` (
	`accountId` text PRIMARY KEY NOT NULL,
	`currency` text NOT NULL,
	`firstMonth` text NOT NULL,
	`lastMonth` text NOT NULL,
	`policy` text NOT NULL,
	`funding` text,
	`agreements` text NOT NULL,
	`commitments` text NOT NULL,
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `deal_captains` (
	`accountId` text NOT NULL,
	`userId` text NOT NULL,
	PRIMARY KEY(`accountId`, `userId`),
	FOREIGN KEY (`accountId`) REFERENCES `processes`(`accountId`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`userId`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `processes` (
	`accountId` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`generalGoal` text NOT NULL,
	`updatedAt` text NOT NULL,
	FOREIGN KEY (`accountId`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `workstreams` (
	`accountId` text NOT NULL,
	`type` text NOT NULL,
	`active` integer DEFAULT true NOT NULL,
	`title` text NOT NULL,
	`description` text NOT NULL,
	`startDate` text,
	`endDate` text,
	PRIMARY KEY(`accountId`, `type`),
	FOREIGN KEY (`accountId`) REFERENCES `processes`(`accountId`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `salesforce_accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`accountType` text NOT NULL,
	`region` text NOT NULL,
	`country` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `salesforce_contacts` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`givenName` text NOT NULL,
	`middleName` text,
	`familyName` text NOT NULL,
	`jobTitle` text,
	`phone` text,
	`isAltis` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `salesforce_contacts_email_unique` ON `salesforce_contacts` (`email`);--> statement-breakpoint
CREATE TABLE `salesforce_relations` (
	`accountId` text NOT NULL,
	`contactId` text NOT NULL,
	PRIMARY KEY(`accountId`, `contactId`),
	FOREIGN KEY (`accountId`) REFERENCES `salesforce_accounts`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`contactId`) REFERENCES `salesforce_contacts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `mail` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`to` text NOT NULL,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`sentAt` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `world` (
	`profile` text NOT NULL,
	`seed` integer NOT NULL,
	`seededOn` text NOT NULL,
	`clockOffsetMs` integer DEFAULT 0 NOT NULL,
	`secret` text DEFAULT '' NOT NULL,
	`lastId` integer DEFAULT 100000 NOT NULL
);
