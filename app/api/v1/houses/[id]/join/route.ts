import { joinHouse } from "@/lib/houses/membership";
import { endpoint, json } from "../../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => json(await joinHouse(await user(), params.id)),
});
