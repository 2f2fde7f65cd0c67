CREATE TABLE "cup_awards" (
	"match_id" text NOT NULL,
	"user_id" uuid NOT NULL,
	"house_id" text NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "cup_awards_match_id_user_id_pk" PRIMARY KEY("match_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "cup_contributions" (
	"house_id" text NOT NULL,
	"season" text NOT NULL,
	"user_id" uuid NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "cup_contributions_house_id_season_user_id_pk" PRIMARY KEY("house_id","season","user_id")
);
--> statement-breakpoint
CREATE TABLE "cup_meetings" (
	"first_id" uuid NOT NULL,
	"second_id" uuid NOT NULL,
	"day" date NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "cup_meetings_first_id_second_id_day_pk" PRIMARY KEY("first_id","second_id","day")
);
--> statement-breakpoint
CREATE TABLE "cup_standings" (
	"season" text NOT NULL,
	"house_id" text NOT NULL,
	"points" integer NOT NULL,
	CONSTRAINT "cup_standings_season_house_id_pk" PRIMARY KEY("season","house_id")
);
--> statement-breakpoint
CREATE TABLE "house_members" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"house_id" text NOT NULL,
	"joined_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "houses" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"lineage" text NOT NULL,
	"hp" smallint NOT NULL,
	"ip" smallint NOT NULL,
	"colours" jsonb NOT NULL,
	"crest" jsonb NOT NULL,
	"founder_id" uuid,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "houses_name_key" UNIQUE("name_key")
);
--> statement-breakpoint
ALTER TABLE "cup_awards" ADD CONSTRAINT "cup_awards_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_awards" ADD CONSTRAINT "cup_awards_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_awards" ADD CONSTRAINT "cup_awards_house_id_houses_id_fk" FOREIGN KEY ("house_id") REFERENCES "public"."houses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_contributions" ADD CONSTRAINT "cup_contributions_house_id_houses_id_fk" FOREIGN KEY ("house_id") REFERENCES "public"."houses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_contributions" ADD CONSTRAINT "cup_contributions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_meetings" ADD CONSTRAINT "cup_meetings_first_id_users_id_fk" FOREIGN KEY ("first_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_meetings" ADD CONSTRAINT "cup_meetings_second_id_users_id_fk" FOREIGN KEY ("second_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cup_standings" ADD CONSTRAINT "cup_standings_house_id_houses_id_fk" FOREIGN KEY ("house_id") REFERENCES "public"."houses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "house_members" ADD CONSTRAINT "house_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "house_members" ADD CONSTRAINT "house_members_house_id_houses_id_fk" FOREIGN KEY ("house_id") REFERENCES "public"."houses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "houses" ADD CONSTRAINT "houses_founder_id_users_id_fk" FOREIGN KEY ("founder_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "house_members_by_house" ON "house_members" USING btree ("house_id","joined_at","user_id");--> statement-breakpoint
CREATE INDEX "houses_by_founder" ON "houses" USING btree ("founder_id");--> statement-breakpoint
INSERT INTO "houses" ("id", "name", "name_key", "lineage", "hp", "ip", "colours", "crest") VALUES
	('gryffindor', 'Gryffindor', 'gryffindor', 'gryffindor', 900, 500, '{"field":"#9b2226","metal":"#e9c46a"}', '{"shield":"heater","division":"chevron","charge":"flame"}'),
	('slytherin', 'Slytherin', 'slytherin', 'slytherin', 850, 550, '{"field":"#1b5e40","metal":"#d5dbdb"}', '{"shield":"heater","division":"bend","charge":"serpent"}'),
	('hufflepuff', 'Hufflepuff', 'hufflepuff', 'hufflepuff', 1000, 450, '{"field":"#e0a92a","metal":"#2b2118"}', '{"shield":"heater","division":"quarters","charge":"acorn"}'),
	('ravenclaw', 'Ravenclaw', 'ravenclaw', 'ravenclaw', 750, 700, '{"field":"#1f3f7a","metal":"#dba872"}', '{"shield":"heater","division":"pale","charge":"feather"}');
