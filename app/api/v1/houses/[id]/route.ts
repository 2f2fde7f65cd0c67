import { editHouse } from "@/lib/houses/edit";
import { readHouse } from "@/lib/houses/read";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  GET: async ({ viewer, params, query }) => json(await readHouse(await viewer(), params.id, query)),
  PUT: async ({ user, params, body }) => json(await editHouse(await user(), params.id, await body())),
});
