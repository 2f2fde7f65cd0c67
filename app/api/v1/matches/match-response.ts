import { siteOrigin } from "@/app/_server/origin";
import { matchPath, type MatchSummary } from "@/lib/matches/match";
import { json } from "../endpoint";

export async function matchResponse(
  match: MatchSummary & { tag?: string },
  status = 200,
  headers?: Record<string, string>,
): Promise<Response> {
  return json({ ...match, url: (await siteOrigin()) + matchPath(match.id) }, status, headers);
}
