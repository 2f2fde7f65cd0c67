import { readChoices, saveChoices } from "@/lib/notices/choices";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readChoices(await user())),
  PATCH: async ({ user, body }) => json(await saveChoices(await user(), await body())),
});
