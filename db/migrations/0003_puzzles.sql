CREATE TABLE "puzzle_tries" (
	"user_id" uuid NOT NULL,
	"game" text NOT NULL,
	"day" date NOT NULL,
	"move" jsonb NOT NULL,
	"solved" boolean NOT NULL,
	CONSTRAINT "puzzle_tries_user_id_game_day_pk" PRIMARY KEY("user_id","game","day")
);
--> statement-breakpoint
CREATE TABLE "puzzles" (
	"game" text NOT NULL,
	"day" date NOT NULL,
	"view" jsonb NOT NULL,
	CONSTRAINT "puzzles_game_day_pk" PRIMARY KEY("game","day")
);
--> statement-breakpoint
ALTER TABLE "puzzle_tries" ADD CONSTRAINT "puzzle_tries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_tries" ADD CONSTRAINT "puzzle_tries_game_day_puzzles_game_day_fk" FOREIGN KEY ("game","day") REFERENCES "public"."puzzles"("game","day") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tries_by_puzzle" ON "puzzle_tries" USING btree ("game","day");