import { pollMatch, tagOf } from "@/lib/matches/read";
import { endpoint } from "../../endpoint";
import { matchResponse } from "../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  async GET({ request, params, query, caller, viewer }) {
    // A proxy that compresses marks the tag as weak, outside the quotes.
    const knownTags: string[] = request.headers.get("if-none-match")?.match(/"[^"]*"/g) ?? [];
    const poll = { query, knownTags, signal: request.signal, address: caller.address };
    const match = await pollMatch(await viewer(), params.id, poll);
    const headers = { ETag: tagOf(match), "Cache-Control": "private, no-cache" };
    if (knownTags.includes(headers.ETag)) return new Response(null, { status: 304, headers });
    return matchResponse({ ...match, tag: headers.ETag }, 200, headers);
  },
});
