import { readAnalysis } from "@/lib/matches/analysis";
import { endpoint, json } from "../../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  GET: async ({ params }) => json(await readAnalysis(params.id)),
});
