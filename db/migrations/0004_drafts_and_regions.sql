ALTER TABLE `revisions` ADD `submittedBy` text;--> statement-breakpoint
ALTER TABLE `revisions` ADD `isSavedByStaff` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `lastRegion` text;