import type { Cluster } from "@/e2e/support/cluster";
import { at, range } from "@/lib/games/lists";
import { PRESETS } from "@/lib/games/triwizard/presets";
import type { Match } from "@/lib/tables/match";
import { cpuEach, inLanes, measure, type Run } from "../rig/load";
import { printRuns, ratioAtMost, type Verdict } from "../rig/report";
import { Site } from "../rig/site";

const MATCHES = 4;
const SEATS = 4;
const LENGTH = SEATS * PRESETS.brutal.roundLimit;
const STRETCH = 100;

/** Four champions wait in the maze until the round limit ends the match: the longest that one task can be. */
export async function tournament(cluster: Cluster): Promise<Verdict[]> {
  const site = await Site.open(cluster, "tournament");
  try {
    const players = await inLanes(range(SEATS), 1, () => site.register());
    const start = (): Promise<Match[]> =>
      inLanes(range(MATCHES), 1, () =>
        site.start(players, { game: "triwizard", seats: SEATS, options: { preset: "brutal", task: 3 } }),
      );

    function play(matches: Match[], moves: number): Promise<Run> {
      return measure(site.servers, (timed) =>
        inLanes(matches, MATCHES, async (match) => {
          for (let made = 0; made < moves; made++) {
            const request = { version: match.version, move: { kind: "wait" } };
            await timed(async () =>
              Object.assign(
                match,
                await site.api(`/matches/${match.id}/moves`, at(players, match.toMove ?? 0).bearer, request),
              ),
            );
          }
        }),
      );
    }

    const long = await start();
    await play(long, LENGTH - STRETCH);
    // The early moves are those of new matches, so that both are measured on a server equally warm.
    const early = await play(await start(), STRETCH);
    const late = await play(long, STRETCH);
    if (long.some(({ status }) => status !== "finished")) throw new Error("The long matches did not end.");
    printRuns({
      [`Tournament, moves 1 to ${STRETCH}`]: early,
      [`Tournament, moves ${LENGTH - STRETCH + 1} to ${LENGTH}`]: late,
    });
    return [
      ratioAtMost(
        "CPU of a long tournament's last moves, over early ones",
        cpuEach(late) / cpuEach(early),
        1.5,
      ),
    ];
  } finally {
    await site.club.close();
  }
}
