DROP INDEX `documents_current`;--> statement-breakpoint
ALTER TABLE `document_recipients` ADD `documentType` text;--> statement-breakpoint
ALTER TABLE `document_recipients` ADD `publishedOn` text;--> statement-breakpoint
ALTER TABLE `document_recipients` ADD `expiresOn` text;--> statement-breakpoint
CREATE INDEX `document_recipients_list` ON `document_recipients` (`accountId`,`publishedOn`,`documentId`,`documentType`,`expiresOn`);--> statement-breakpoint
UPDATE `document_recipients` SET (`documentType`, `publishedOn`, `expiresOn`) =
	(SELECT `type`, `publicationDate`, `expirationDate` FROM `documents` WHERE `id` = `documentId`);--> statement-breakpoint
CREATE TRIGGER `recipient_added` AFTER INSERT ON `document_recipients` BEGIN
	UPDATE `document_recipients` SET (`documentType`, `publishedOn`, `expiresOn`) =
		(SELECT `type`, `publicationDate`, `expirationDate` FROM `documents` WHERE `id` = new.`documentId`)
	WHERE rowid = new.rowid;
END;--> statement-breakpoint
CREATE TRIGGER `recipient_moved` AFTER UPDATE OF `documentId` ON `document_recipients` BEGIN
	UPDATE `document_recipients` SET (`documentType`, `publishedOn`, `expiresOn`) =
		(SELECT `type`, `publicationDate`, `expirationDate` FROM `documents` WHERE `id` = new.`documentId`)
	WHERE rowid = new.rowid;
END;--> statement-breakpoint
CREATE TRIGGER `document_changed` AFTER UPDATE OF `type`, `publicationDate`, `expirationDate` ON `documents` BEGIN
	UPDATE `document_recipients` SET (`documentType`, `publishedOn`, `expiresOn`) =
		(new.`type`, new.`publicationDate`, new.`expirationDate`)
	WHERE `documentId` = new.`id`;
END;--> statement-breakpoint
ANALYZE;
