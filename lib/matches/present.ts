import type { User } from "@/lib/accounts/user";
import { GAMES, rulesFor } from "@/lib/games/registry";
import type { Match, MatchSummary } from "./match";
import { seatOf, type Table } from "./table";

// Everything here is built field by field, so that a new column stays secret until it is named.

export function summaryFor(table: Omit<Table, "state">, user: Pick<User, "id"> | null): MatchSummary {
  return {
    id: table.id,
    game: table.game,
    status: table.status,
    options: GAMES[table.game].publicOptions(table.options),
    seats: table.seatCount,
    passAndPlay: table.passAndPlay,
    rated: table.rated,
    players: table.seated.map(({ seat, name, kind, champion, ratingChange }) => ({
      seat,
      name,
      kind,
      champion,
      ratingChange,
    })),
    you: seatOf(table, user),
    toMove: table.toMove,
    outcome: table.outcome,
    createdAt: table.createdAt.toISOString(),
    updatedAt: table.updatedAt.toISOString(),
    endedAt: table.endedAt?.toISOString() ?? null,
  };
}

export function matchFor(table: Table, user: User | null): Match {
  const summary = summaryFor(table, user);
  const { you } = summary;
  const rules = rulesFor(table.game, table.rulesVersion);
  const view = table.state === null ? null : rules.view(table.state, you);
  const playing = table.status === "active" && you !== null;
  return {
    ...summary,
    version: table.version,
    seedHash: table.seedHash,
    seed: table.status === "finished" ? table.seed : null,
    view,
    legalMoves: playing ? rules.legalMoves(view) : [],
    canResign: playing && rules.inPlay(table.state, you),
  };
}
