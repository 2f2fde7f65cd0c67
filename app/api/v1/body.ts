import { Refused } from "@/lib/errors";
import { bodyTooLarge, MAX_BODY_BYTES } from "@/lib/server/door";

async function readBytes(request: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  // Counted as it comes, since a chunked body declares no length.
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    if (size > MAX_BODY_BYTES) throw bodyTooLarge();
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

/** Undefined for an empty body. */
export async function readJson(request: Request): Promise<unknown> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await readBytes(request));
    return text.trim() ? JSON.parse(text) : undefined;
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused("malformed", {
      code: "invalid_json",
      message: "The request's body is not valid JSON.",
    });
  }
}
