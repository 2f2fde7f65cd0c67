import { getTableColumns } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { seatedColumn } from "./table";

const { state: _state, ...lightColumns } = getTableColumns(matches);

/** All that `summaryFor` needs: lists leave out the state, which is large. */
export const summaryColumns = { ...lightColumns, seated: seatedColumn };
