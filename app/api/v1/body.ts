import { Refused } from "@/lib/errors";
import type { Incoming } from "./call";

/** Undefined for an empty body. */
export async function readJson(request: Incoming): Promise<unknown> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await request.arrayBuffer());
    return text.trim() ? JSON.parse(text) : undefined;
  } catch {
    throw new Refused("malformed", {
      code: "invalid_json",
      message: "The request's body is not valid JSON.",
    });
  }
}
