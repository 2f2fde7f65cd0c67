import { readCup } from "@/lib/houses/cup";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer, query }) => json(await readCup(await viewer(), query)),
});
