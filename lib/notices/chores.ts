import type { Chore } from "@/lib/server/repeat";
import { pruneNotices } from "./prune";

export const NOTICE_CHORES: Chore[] = [{ name: "prune old notices", everySeconds: 3600, run: pruneNotices }];
