import { readNotes, saveNotes } from "@/lib/table-talk/notes";
import { endpoint } from "../../../endpoint";
import { json } from "../../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  GET: async ({ user, params }) => json(await readNotes(await user(), params.id)),
  PUT: async ({ user, params, body }) => json(await saveNotes(await user(), params.id, await body())),
});
