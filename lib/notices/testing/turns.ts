import { readMatch } from "@/lib/matches/read";
import { moveOnce, started } from "@/lib/testing/matches";

/** A new duel in which the turn has passed to `player`. */
export async function turnFor(player, rival, request = {}) {
  const id = await started([player, rival], { turnSeconds: 3 * 86_400, ...request });
  while ((await readMatch(null, id)).toMove !== 0) await moveOnce([player, rival], id);
  return id;
}
