import { Readable } from "node:stream";
import { siteOrigin } from "@/app/_server/origin";
import { exportHistory } from "@/lib/history/export";
import { endpoint } from "../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async GET({ user, query }) {
    const { name, type, parts } = exportHistory(await user(), query, await siteOrigin());
    return new Response(Readable.toWeb(Readable.from(parts, { objectMode: false })) as ReadableStream, {
      headers: {
        "Content-Type": type,
        "Content-Disposition": `attachment; filename="${name}"`,
        "Cache-Control": "no-store",
      },
    });
  },
});
