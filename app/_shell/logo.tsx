import type { ReactNode } from "react";

/** Two wands crossed under a flame. */
export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg viewBox="4 2 40 43" width={size} height={size} aria-hidden>
      <path d="M10 41 37 15M38 41 11 15" stroke="#e2b65e" strokeLinecap="round" strokeWidth="2.2" />
      <path d="m10 41 6-5.8M38 41l-6-5.8" stroke="#e2b65e" strokeLinecap="round" strokeWidth="4.6" />
      <path d="M24 4c1 4.5 5.5 7 5.5 12a5.5 5.5 0 0 1-11 0c0-5 4.5-7.5 5.5-12Z" fill="#f7a93b" />
      <path d="M24 12c.6 2 2.4 3 2.4 5a2.4 2.4 0 0 1-4.8 0c0-2 1.8-3 2.4-5Z" fill="#fff3cf" />
    </svg>
  );
}
