import { use, useMemo } from "react";
import { loadRules } from "@/lib/games/load-rules";
import { replay, type MatchRecord } from "@/lib/games/record";
import type { Rules } from "@/lib/games/rules";

// `use` needs the same promise each time that it asks.
const loading = new Map<string, Promise<Rules>>();

/** Plays the record through in the browser, so that any move from any side is there at once. */
export function useStates(record: MatchRecord): { rules: Rules; states: unknown[] } {
  const key = `${record.game} ${record.rulesVersion}`;
  const rules = use(loading.get(key) ?? remember(key, loadRules(record.game, record.rulesVersion)));
  return useMemo(() => ({ rules, states: replay(rules, record) }), [rules, record]);
}

function remember(key: string, rules: Promise<Rules>): Promise<Rules> {
  loading.set(key, rules);
  return rules;
}
