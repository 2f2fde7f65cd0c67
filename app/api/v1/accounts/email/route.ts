import { changeEmail, readEmail, removeEmail } from "@/lib/accounts/email";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readEmail(await user())),
  PUT: async ({ caller, user, body }) =>
    json(await changeEmail({ ...caller, user: await user() }, await body())),
  DELETE: async ({ caller, user, body }) =>
    json(await removeEmail({ ...caller, user: await user() }, await body())),
});
