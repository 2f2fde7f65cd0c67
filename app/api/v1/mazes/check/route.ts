import { acceptMazeFile } from "@/lib/mazes/accept";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ request }) => json(acceptMazeFile(new Uint8Array(await request.arrayBuffer()))),
});
