import { foundHouse } from "@/lib/houses/found";
import { listHouses } from "@/lib/houses/list";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer, query }) => json(await listHouses(await viewer(), query)),
  POST: async ({ user, body }) => json(await foundHouse(await user(), await body()), 201),
});
