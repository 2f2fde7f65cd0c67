import { matchPath, type MatchSummary } from "@/lib/matches/match";
import { json, type Reply } from "../reply";

export function matchReply(
  origin: string,
  match: MatchSummary & { tag?: string },
  status = 200,
  headers?: Record<string, string>,
): Reply {
  return json({ ...match, url: origin + matchPath(match.id) }, status, headers);
}
