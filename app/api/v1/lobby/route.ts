import { readLobby } from "@/lib/matches/lobby";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer, query }) => json(await readLobby(await viewer(), query)),
});
