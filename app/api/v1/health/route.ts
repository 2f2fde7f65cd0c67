import { checkHealth } from "@/lib/health";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async GET() {
    await checkHealth();
    return json({ status: "ok" });
  },
});
