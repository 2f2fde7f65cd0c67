import { changeMaze } from "@/lib/mazes/change";
import { deleteMaze } from "@/lib/mazes/delete";
import { findMaze } from "@/lib/mazes/shelf";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  GET: async ({ viewer, params }) => json(await findMaze(await viewer(), params.id)),
  PATCH: async ({ user, params, body }) => json(await changeMaze(await user(), params.id, await body())),
  DELETE: async ({ user, params }) => json(await deleteMaze(await user(), params.id)),
});
