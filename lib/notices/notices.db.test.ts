import { expect, test } from "vitest";
import { db } from "@/db/client";
import { withDatabase } from "@/db/testing/database";
import { moveOnce, started } from "@/lib/testing/matches";
import { members } from "@/lib/testing/people";
import { readMatch } from "@/lib/matches/read";
import { notify } from "./notify";
import { countUnread } from "./unread";

withDatabase();

test("a turn notice counts once, and only until the player moves", async () => {
  const players = await members(2);
  const matchId = await started(players);
  const mover = players[(await readMatch(null, matchId)).toMove];
  await notify(db(), { userId: mover.id, matchId, kind: "turn" });
  await notify(db(), { userId: mover.id, matchId, kind: "turn" });
  expect(await countUnread(mover)).toBe(1);
  await moveOnce(players, matchId);
  expect(await countUnread(mover)).toBe(0);
});
