import { Readable } from "node:stream";
import { exportHistory } from "@/lib/history/export";
import { endpoint } from "../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async GET({ origin, user, query }) {
    const { name, type, parts } = exportHistory(await user(), query, origin);
    return new Response(Readable.toWeb(Readable.from(parts, { objectMode: false })) as ReadableStream, {
      headers: {
        "Content-Type": type,
        "Content-Disposition": `attachment; filename="${name}"`,
        "Cache-Control": "no-store",
      },
    });
  },
});
