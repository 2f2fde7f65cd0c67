CREATE TABLE "routes" (
	"match_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"cells" jsonb NOT NULL,
	"stopped_by" jsonb,
	CONSTRAINT "routes_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
ALTER TABLE "routes" ADD CONSTRAINT "routes_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;