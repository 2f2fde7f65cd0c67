import { Refused } from "@/lib/errors";

/** Undefined for an empty body. The door has already limited its size. */
export async function readJson(request: Request): Promise<unknown> {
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
