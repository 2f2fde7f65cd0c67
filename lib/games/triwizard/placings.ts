import type { Outcome, Seat } from "../rules";
import type { Champion, Status } from "./champion";
import type { Tournament } from "./state";

/** Those who entered the current task and now have this status, the earliest to get it first. */
export function seatsThatAre({ champions, task }: Tournament, status: Status): Seat[] {
  return champions
    .filter((champion) => champion.task === task && champion.status === status)
    .sort((a, b) => a.leftAt - b.leftAt)
    .map(({ seat }) => seat);
}

export function winnerOf({ champions }: Tournament): Seat | null {
  return champions.find(({ status }) => status === "won")?.seat ?? null;
}

/** Positive when `a` ranks above `b`, and 0 when they tie. */
function lead(a: Champion, b: Champion): number {
  const more = (status: Status): number => Number(a.status === status) - Number(b.status === status);
  return more("won") || -more("withdrawn") || a.task - b.task || more("unfinished") || a.leftAt - b.leftAt;
}

export function outcomeOf(tournament: Tournament): Outcome | null {
  const { champions, ending } = tournament;
  if (!ending) return null;
  return {
    winner: winnerOf(tournament),
    places: champions.map((champion) => 1 + champions.filter((other) => lead(other, champion) > 0).length),
    reason: ending,
  };
}
