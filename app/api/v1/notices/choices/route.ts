import { choicesSchema, readChoices, saveChoices } from "@/lib/notices/choices";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: {
    summary: "Read which notices you get",
    handle: async ({ user }) => json(await readChoices(await user())),
  },
  PATCH: {
    summary: "Choose which notices you get",
    body: [choicesSchema],
    handle: async ({ user, body }) => json(await saveChoices(await user(), await body())),
  },
});
