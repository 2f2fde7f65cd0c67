import type { Seat, Withdrawal } from "../rules";
import type { Cell } from "./grid";
import type { Potion } from "./potions";
import type { Draft, Ending, Hidden, Hint } from "./state";
import type { Task } from "./tasks";

/** What a spell met: a seat is that seat's champion. */
export type Target = Seat | "obstacle" | "merperson";

/** `spell` is a spell's name. */
type PublicNews =
  | { kind: "task_began"; order: Seat[] }
  | { kind: "stepped" | "leapt"; seat: Seat; from: Cell; to: Cell }
  | { kind: "waited" | "used_trait"; seat: Seat }
  | { kind: "drank"; seat: Seat; potion: Potion }
  | { kind: "picked_up"; seat: Seat; cell: Cell; potion: Potion }
  | { kind: "healed"; seat: Seat; spell: string; cell: Cell; amount: number }
  | { kind: "missed"; seat: Seat; spell: string; cell: Cell }
  | { kind: "struck"; seat: Seat; spell: string; cell: Cell; target: Target; damage: number; hpLeft: number }
  | { kind: "relocated"; seat: Seat; spell: string; target: Target; from: Cell; to: Cell }
  | { kind: "fire"; cells: Cell[]; burnt: Seat[]; damage: number }
  | { kind: "merpeople_hit"; seat: Seat; cell: Cell; attackers: Cell[]; damage: number }
  | { kind: "reached_goal" | "fell"; seat: Seat; cell: Cell }
  | { kind: "withdrew"; seat: Seat; cause: Withdrawal }
  | { kind: "out_of_rounds"; seats: Seat[] }
  | { kind: "task_ended"; qualified: Seat[] }
  | { kind: "match_ended"; ending: Ending; winner: Seat | null };

type PrivateNews = { seat: Seat } & (
  { kind: "sighted"; things: Hidden[] } | { kind: "hinted"; hint: Hint } | { kind: "foresaw"; cells: Cell[] }
);

/** An event has the same number in every view. Its cells are on the map of its own task. */
export type TriwizardEvent = (PublicNews | PrivateNews) & { number: number; task: Task; turn: number };

/**
 * Public events are numbered in tens. A private one takes its seat's slot in the gap after the public
 * event that caused it, so no number shows whether another seat was told anything.
 */
const GAP = 10;

/** Two rounds of four, which spans any champion's wait for a turn, even across a change of order. */
const LOGGED_TURNS = 8;

function lastPublicNumber({ log }: Draft): number {
  return Math.floor((log.at(-1)?.number ?? 0) / GAP) * GAP;
}

function append(draft: Draft, news: PublicNews | PrivateNews, number: number): number {
  const { task, turn } = draft.tournament;
  draft.log = [...draft.log, { number, task, turn, ...news }];
  return number;
}

/** Returns the event's number. */
export function announce(draft: Draft, news: PublicNews): number {
  return append(draft, news, lastPublicNumber(draft) + GAP);
}

export function whisper(draft: Draft, news: PrivateNews): void {
  append(draft, news, lastPublicNumber(draft) + 1 + news.seat);
}

export function isHeardBy({ number }: TriwizardEvent, seat: Seat | null): boolean {
  const slot = number % GAP;
  return slot === 0 || slot - 1 === seat;
}

export function forgetOldEvents(draft: Draft): void {
  draft.log = draft.log.filter(({ turn }) => turn >= draft.tournament.turn - LOGGED_TURNS);
}
