import { playMove } from "@/lib/matches/play";
import { pollMatch, tagOf } from "@/lib/matches/read";
import type { Call } from "../../call";
import type { Reply } from "../../reply";
import { matchReply, type LinkedMatch } from "../match-reply";

export async function poll({
  request,
  params,
  query,
  origin,
  caller,
  viewer,
}: Call<{ id: string }>): Promise<Reply<LinkedMatch, 200>> {
  // A proxy that compresses marks the tag as weak, outside the quotes.
  const knownTags: string[] = request.headers.get("if-none-match")?.match(/"[^"]*"/g) ?? [];
  const asked = { query, knownTags, signal: request.signal, address: caller.address };
  const match = await pollMatch(await viewer(), params.id, asked);
  const headers = { ETag: tagOf(match), "Cache-Control": "private, no-cache" };
  if (knownTags.includes(headers.ETag)) return { status: 304, headers, body: null };
  return matchReply(origin, { ...match, tag: headers.ETag }, 200, headers);
}

export async function move({
  origin,
  user,
  params,
  body,
}: Call<{ id: string }>): Promise<Reply<LinkedMatch, 200>> {
  return matchReply(origin, await playMove(await user(), params.id, await body()));
}
