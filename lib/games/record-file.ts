import { z } from "zod";
import { GAME_IDS } from "./catalogue";
import { findMismatch, RECORD_FORMAT, type MatchRecord } from "./record";
import { GAMES, rulesFor } from "./registry";

const seat = z.int().min(0);

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  game: z.enum(GAME_IDS),
  rulesVersion: z.int(),
  options: z.record(z.string(), z.unknown()),
  entrants: z.array(z.unknown()),
  seed: z.string(),
  seedHash: z.string(),
  moves: z.array(
    z.union([
      z.strictObject({ seat, move: z.record(z.string(), z.unknown()) }),
      z.strictObject({ seat, withdrew: z.enum(["resignation", "timeout"]) }),
    ]),
  ),
  outcome: z.object({ winner: seat.nullable(), places: z.array(z.int()), reason: z.string() }),
  finalHash: z.string(),
}) satisfies z.ZodType<MatchRecord>;

export type Verdict = { record: MatchRecord } | { fault: string };

function notARecord({ issues }: z.ZodError): Verdict {
  const path = issues[0]?.path.join(".");
  return { fault: `This is not a match record${path ? `: "${path}" is missing or wrong` : ""}.` };
}

function parseRecord(text: string): Verdict {
  try {
    const parsed = recordSchema.safeParse(JSON.parse(text));
    return parsed.success ? { record: parsed.data } : notARecord(parsed.error);
  } catch {
    return { fault: "This is not JSON. Download the record from a finished match's page." };
  }
}

/** Checks the text of an exported record, which may hold anything at all. */
export function verifyRecordText(text: string, earlierHash?: string): Verdict {
  const verdict = parseRecord(text);
  if ("fault" in verdict) return verdict;
  const { game, rulesVersion, entrants, moves } = verdict.record;
  const { rules, olderRules, seats, stored, moveSchema } = GAMES[game];
  if (![rules, ...olderRules].some(({ version }) => version === rulesVersion)) {
    return { fault: `This release has no version ${rulesVersion} of the ${game} rules.` };
  }
  if (
    entrants.length < seats.min ||
    entrants.length > seats.max ||
    moves.some((step) => step.seat >= entrants.length)
  ) {
    return { fault: "The seats are not those of a real match." };
  }
  const { error } = z
    .object({
      options: stored.options,
      entrants: z.array(stored.entrant),
      moves: z.array(z.object({ move: moveSchema.optional() })),
    })
    .safeParse(verdict.record);
  if (error) return notARecord(error);
  const fault = findMismatch(rulesFor(game, rulesVersion), verdict.record, { seedHash: earlierHash });
  return fault ? { fault } : verdict;
}
