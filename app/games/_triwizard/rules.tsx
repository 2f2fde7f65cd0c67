import type { ReactNode } from "react";
import { TASK_AIMS, TASK_NAMES, TASKS } from "@/lib/games/triwizard/tasks";
import { Rule } from "../rule";

export function TriwizardRules(): ReactNode {
  return TASKS.map((task) => (
    <Rule key={task} title={TASK_NAMES[task]}>
      <p>{TASK_AIMS[task]}</p>
    </Rule>
  ));
}
