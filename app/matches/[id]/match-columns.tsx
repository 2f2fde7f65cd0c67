import type { ReactNode } from "react";

/** A board, and beside or below it whatever else there is to say about the match. */
export function MatchColumns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="match-columns">
      <div className="flex flex-col gap-3">{children}</div>
      <aside aria-label="About this match" className="card grid grid-cols-1 gap-3 p-4">
        {aside}
      </aside>
    </div>
  );
}
