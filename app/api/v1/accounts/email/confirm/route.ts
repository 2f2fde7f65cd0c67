import { confirmEmail } from "@/lib/accounts/email";
import { endpoint, json } from "../../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ body }) => {
    await confirmEmail(await body());
    return json({ confirmed: true });
  },
});
