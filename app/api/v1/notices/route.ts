import { listNotices } from "@/lib/notices/list";
import { countUnread } from "@/lib/notices/unread";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: {
    summary: "List your notices",
    handle: async ({ user }) => {
      const reader = await user();
      return json({ unread: await countUnread(reader), notices: await listNotices(reader) });
    },
  },
});
