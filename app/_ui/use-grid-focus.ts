import { useState, type KeyboardEvent } from "react";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface GridFocus {
  /** For the element around the cells. */
  onKeyDown(event: KeyboardEvent<HTMLElement>): void;
  /** For each cell's button, counted from 0 in reading order. */
  cell(index: number): { tabIndex: number; onFocus(): void; "data-cell": number };
}

/** Makes a square grid one stop for Tab, with the arrow keys moving inside it. */
export function useGridFocus(size: number, first: number): GridFocus {
  const [focused, setFocused] = useState(first);
  const within = (line: number): number => Math.min(Math.max(line, 0), size - 1);

  return {
    onKeyDown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const next = within(Math.floor(focused / size) + arrow[0]) * size + within((focused % size) + arrow[1]);
      event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    },
    cell: (index) => ({
      tabIndex: index === focused ? 0 : -1,
      onFocus: () => setFocused(index),
      "data-cell": index,
    }),
  };
}
