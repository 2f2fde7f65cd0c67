import { saveMaze } from "@/lib/mazes/save";
import { readShelf } from "@/lib/mazes/shelf";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer }) => json(await readShelf(await viewer())),
  POST: async ({ user, body }) => json(await saveMaze(await user(), await body()), 201),
});
