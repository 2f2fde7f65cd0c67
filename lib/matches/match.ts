import type { GameId } from "@/lib/games/catalogue";
import type { Outcome, Seat } from "@/lib/games/rules";

export type MatchStatus = "waiting" | "active" | "finished" | "aborted";

export interface Player {
  seat: Seat;
  name: string;
  kind: "member" | "guest";
  /** The name of their entrant, in a game that has them. */
  champion: string | null;
  /** Once a rated match has finished. */
  ratingChange: { before: number; after: number; provisional: boolean } | null;
}

/** What anyone with the link may know of a match without opening its board. */
export interface MatchSummary {
  id: string;
  game: GameId;
  status: MatchStatus;
  options: Record<string, unknown>;
  seats: number;
  passAndPlay: boolean;
  rated: boolean;
  players: Player[];
  /** The viewer's seat. In pass-and-play, the seat to move. */
  you: Seat | null;
  toMove: Seat | null;
  outcome: Outcome | null;
  createdAt: string;
  updatedAt: string;
  endedAt: string | null;
}

/** A match as one viewer may see it. */
export interface Match<View = unknown, Move = unknown> extends MatchSummary {
  version: number;
  seedHash: string;
  /** Null until the match has finished. */
  seed: string | null;
  /** Null until the match starts. */
  view: View | null;
  legalMoves: Move[];
  canResign: boolean;
}

export function matchPath(id: string): string {
  return `/matches/${id}`;
}

export function isOver({ status }: { status: MatchStatus }): boolean {
  return status === "finished" || status === "aborted";
}
