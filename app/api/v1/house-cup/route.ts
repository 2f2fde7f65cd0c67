import { readCup } from "@/lib/houses/cup";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer, query }) => json(await readCup(await viewer(), query)),
});
