import { readLobby } from "@/lib/matches/lobby";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ viewer, query }) => json(await readLobby(await viewer(), query)),
});
