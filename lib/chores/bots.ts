import { and, eq, inArray, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { matches, seats } from "@/db/schema/matches";
import { BOT_LEVELS, type BotLevel } from "@/lib/games/bot";
import { botMove } from "@/lib/games/bot-registry";
import { BOT_TOPIC, botUser } from "@/lib/matches/bot-roster";
import { playMove } from "@/lib/matches/play";
import { readMatch } from "@/lib/matches/read";
import { freshRandom } from "@/lib/seed";
import type { Chore } from "./chore";
import { moveEach } from "./paced";

/** Long enough for a person to see their own move land before the answer does. */
const PAUSE_MS = 450;
const BATCH = 100;

const LEVELS_BY_ID = new Map(BOT_LEVELS.map((level) => [botUser(level).id, level]));

/** The bot reads the match and moves just as a person would, so it gets no more than its seat's view. */
async function takeTurn(id: string, level: BotLevel): Promise<void> {
  const bot = botUser(level);
  const { game, version, view, legalMoves } = await readMatch(bot, id);
  if (legalMoves.length === 0) return;
  await playMove(bot, id, { version, move: botMove(game, level, view, freshRandom) });
}

/** Makes one move in each match that waits on a bot. It keeps nothing in memory, so a restart loses nothing. */
export async function moveBots(pauseMs: number): Promise<void> {
  const waiting = await db()
    .select({ id: matches.id, userId: seats.userId, lastMove: matches.updatedAt })
    .from(seats)
    .innerJoin(matches, and(eq(matches.id, seats.matchId), eq(matches.toMove, seats.seat)))
    .where(and(inArray(seats.userId, [...LEVELS_BY_ID.keys()]), isNull(seats.endedAt)))
    .orderBy(matches.updatedAt)
    .limit(BATCH);
  await moveEach(
    waiting,
    pauseMs,
    ({ id, userId }) => takeTurn(id, LEVELS_BY_ID.get(userId) ?? 1),
    "A bot could not move",
  );
}

export const BOT_CHORE: Chore = {
  name: "move bots",
  everySeconds: 5,
  topic: BOT_TOPIC,
  run: () => moveBots(PAUSE_MS),
};
