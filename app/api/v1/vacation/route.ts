import { endVacation, readVacation, startVacation } from "@/lib/clocks/vacation";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readVacation(await user())),
  POST: async ({ user }) => json(await startVacation(await user())),
  DELETE: async ({ user }) => json(await endVacation(await user())),
});
