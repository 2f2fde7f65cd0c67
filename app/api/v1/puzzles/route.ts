import { readPuzzles } from "@/lib/puzzles/read";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer }) => json({ puzzles: await readPuzzles(await viewer()) }),
});
