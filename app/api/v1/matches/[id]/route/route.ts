import { cancelRoute, setRoute } from "@/lib/routes/plan";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  PUT: async ({ user, params, body }) => matchResponse(await setRoute(await user(), params.id, await body())),
  DELETE: async ({ user, params }) => matchResponse(await cancelRoute(await user(), params.id)),
});
