import description from "../_openapi/openapi.json";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: {
    summary: "Read this description",
    open: true,
    handle: async () => json<Record<string, unknown>>(description),
  },
});
