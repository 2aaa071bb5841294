CREATE TABLE `articles` (
	`edition` integer NOT NULL,
	`tcm` text NOT NULL,
	`product_id` text NOT NULL,
	`stock` integer,
	PRIMARY KEY(`edition`, `tcm`)
);
--> statement-breakpoint
CREATE TABLE `campaigns` (
	`position` integer PRIMARY KEY NOT NULL,
	`voucher_code` text,
	`document` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_by_voucher` ON `campaigns` (`voucher_code`);--> statement-breakpoint
CREATE TABLE `categories` (
	`edition` integer NOT NULL,
	`id` text NOT NULL,
	`title` text NOT NULL,
	`position` integer,
	`total` integer NOT NULL,
	PRIMARY KEY(`edition`, `id`)
);
--> statement-breakpoint
CREATE TABLE `editions` (
	`id` integer PRIMARY KEY NOT NULL,
	`site` text NOT NULL,
	`language` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `imports` (
	`fingerprint` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `listings` (
	`edition` integer NOT NULL,
	`category_id` text NOT NULL,
	`sort` text NOT NULL,
	`position` integer NOT NULL,
	`product_id` text NOT NULL,
	PRIMARY KEY(`edition`, `category_id`, `sort`, `position`)
);
--> statement-breakpoint
CREATE TABLE `products` (
	`edition` integer NOT NULL,
	`id` text NOT NULL,
	`title` text NOT NULL,
	`slug` text NOT NULL,
	`subscription_id` text,
	`subscription_type` text,
	`document` text NOT NULL,
	PRIMARY KEY(`edition`, `id`)
);
--> statement-breakpoint
CREATE INDEX `products_by_subscription` ON `products` (`edition`,`subscription_id`);--> statement-breakpoint
CREATE INDEX `products_by_subscription_type` ON `products` (`edition`,`subscription_type`);--> statement-breakpoint
CREATE TABLE `reviews` (
	`edition` integer NOT NULL,
	`product_id` text NOT NULL,
	`tcm` text NOT NULL,
	`crm_group_id` text NOT NULL,
	`likes` integer NOT NULL,
	`document` text NOT NULL,
	PRIMARY KEY(`tcm`, `crm_group_id`, `edition`)
);
--> statement-breakpoint
CREATE INDEX `reviews_by_product` ON `reviews` (`edition`,`product_id`);--> statement-breakpoint
CREATE TABLE `store_stock` (
	`tcm` text NOT NULL,
	`store_id` text NOT NULL,
	`pieces` integer NOT NULL,
	PRIMARY KEY(`tcm`, `store_id`)
);
--> statement-breakpoint
CREATE TABLE `stores` (
	`id` text PRIMARY KEY NOT NULL,
	`country` text NOT NULL,
	`document` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`name` text NOT NULL,
	`password_hash` text NOT NULL,
	`sample_password` text,
	`card_status` text NOT NULL,
	`loyalty_beans` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `accounts_by_email` ON `accounts` (`email`);--> statement-breakpoint
CREATE TABLE `carts` (
	`id` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`country` text NOT NULL,
	`contents` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `carts_by_owner` ON `carts` (`owner`,`country`);--> statement-breakpoint
CREATE TABLE `favourite_stores` (
	`account_id` text NOT NULL,
	`country` text NOT NULL,
	`kind` text NOT NULL,
	`store_id` text NOT NULL,
	PRIMARY KEY(`account_id`, `country`, `kind`),
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `gift_cards` (
	`number` text PRIMARY KEY NOT NULL,
	`pin_hash` text NOT NULL,
	`currency` text NOT NULL,
	`balance` integer NOT NULL,
	`is_active` integer NOT NULL,
	`cart_id` text,
	`held_since` integer,
	FOREIGN KEY (`cart_id`) REFERENCES `carts`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `gift_cards_by_cart` ON `gift_cards` (`cart_id`);--> statement-breakpoint
CREATE TABLE `last_seen` (
	`owner` text PRIMARY KEY NOT NULL,
	`product_ids` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reservations` (
	`code` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`store_id` text NOT NULL,
	`tcm` text NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reservations_by_article` ON `reservations` (`tcm`,`store_id`);--> statement-breakpoint
CREATE INDEX `reservations_by_owner` ON `reservations` (`owner`);--> statement-breakpoint
CREATE TABLE `review_likes` (
	`tcm` text NOT NULL,
	`crm_group_id` text NOT NULL,
	`owner` text NOT NULL,
	PRIMARY KEY(`tcm`, `crm_group_id`, `owner`)
);
--> statement-breakpoint
CREATE INDEX `review_likes_by_owner` ON `review_likes` (`owner`);--> statement-breakpoint
CREATE TABLE `saved_articles` (
	`id` integer PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`list` text NOT NULL,
	`tcm` text NOT NULL,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `saved_articles_by_account` ON `saved_articles` (`account_id`,`list`,`tcm`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL,
	`account_id` text,
	`guest_id` text,
	`login_hash` text,
	`login_expires_at` integer,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sessions_by_account` ON `sessions` (`account_id`);--> statement-breakpoint
CREATE TABLE `subscription_configurations` (
	`id` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`document` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `subscription_configurations_by_owner` ON `subscription_configurations` (`owner`);