import { listHistory, readHistoryQuery } from "@/lib/history/list";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user, query }) => json(await listHistory(await user(), readHistoryQuery(query))),
});
