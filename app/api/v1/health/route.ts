import { checkHealth } from "@/lib/health";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async GET() {
    await checkHealth();
    return json({ status: "ok" });
  },
});
