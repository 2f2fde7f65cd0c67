import { readProfile } from "@/lib/history/profile";
import { endpoint, json } from "../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ name: string }>({
  GET: async ({ viewer, params }) => json(await readProfile(await viewer(), params.name)),
});
