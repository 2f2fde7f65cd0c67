import { tableColumns } from "./table";

const { state: _state, rematch: _rematch, ...lightColumns } = tableColumns;

/** All that `summaryFor` needs: lists leave out the state, which is large. */
export const summaryColumns = lightColumns;
