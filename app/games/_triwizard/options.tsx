import type { ReactNode } from "react";
import { Choice } from "@/app/_ui/choice";
import { TASK_NAMES, TASKS } from "@/lib/games/triwizard/tasks";
import type { OptionsProps } from "../setup-props";

export function TriwizardOptions({ options, setOptions }: OptionsProps): ReactNode {
  return (
    <Choice
      name="options.task"
      legend="Tasks"
      value={options.task ?? null}
      onChange={(task) => setOptions({ task })}
      choices={[
        { value: null, label: "All three" },
        ...TASKS.map((task) => ({ value: task, label: TASK_NAMES[task] })),
      ]}
    />
  );
}
