import { MAX_MAZE_BYTES } from "@/lib/games/triwizard/maze/read";
import { acceptMazeFile } from "@/lib/mazes/accept";
import { endpoint, json } from "../../endpoint";

/** Stops as soon as it has more than a maze may have. */
async function fileIn({ body }: Request): Promise<Uint8Array> {
  const reader = body?.getReader();
  let bytes = Buffer.alloc(0);
  while (reader && bytes.length <= MAX_MAZE_BYTES) {
    const { value } = await reader.read();
    if (!value) break;
    bytes = Buffer.concat([bytes, value]);
  }
  return bytes;
}

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ request }) => json(acceptMazeFile(await fileIn(request))),
});
