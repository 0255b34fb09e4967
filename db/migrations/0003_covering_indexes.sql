DROP INDEX `documents_published`;--> statement-breakpoint
CREATE INDEX `documents_current` ON `documents` (`id`,`type`,`publicationDate`,`expirationDate`);--> statement-breakpoint
CREATE INDEX `documents_kind` ON `documents` (`type`,`recipientsType`,`publicationDate`,`id`,`clientId`);--> statement-breakpoint
CREATE INDEX `documents_state` ON `documents` (`state`,`updatedAt`);--> statement-breakpoint
CREATE INDEX `documents_published` ON `documents` (`publicationDate`,`id`);--> statement-breakpoint
DROP INDEX `ledger_entries_account`;--> statement-breakpoint
CREATE INDEX `ledger_entries_position` ON `ledger_entries` (`accountId`,`instrumentId`,`type`,`tradeDate`,`settlementDate`,`quantity`,`amount`);--> statement-breakpoint
CREATE INDEX `ledger_entries_account` ON `ledger_entries` (`accountId`,`tradeDate`,`type`,`amount`,`costs`,`instrumentId`);--> statement-breakpoint
ANALYZE;
