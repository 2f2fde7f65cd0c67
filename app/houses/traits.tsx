import type { ReactNode } from "react";
import type { Lineage } from "@/lib/games/house";
import { TASK_NAMES, TASKS } from "@/lib/games/triwizard/tasks";
import { TRAITS } from "@/lib/games/triwizard/traits";

export function Traits({ lineage }: { lineage: Lineage }): ReactNode {
  return (
    <ul aria-label="Traits" className="grid gap-2 sm:grid-cols-3">
      {TASKS.map((task) => {
        const { name, effect, cooldown } = TRAITS[lineage][task];
        return (
          <li key={task} className="flex flex-col items-start rounded-lg bg-well p-3 leading-snug">
            <span className="eyebrow">{TASK_NAMES[task]}</span>
            <b className="font-display text-lg font-semibold">{name}</b>
            <span className="mb-2 flex-1 text-[0.95rem] text-muted">{effect}</span>
            <span className="badge">{cooldown ? `Cooldown ${cooldown}` : "Always on"}</span>
          </li>
        );
      })}
    </ul>
  );
}
