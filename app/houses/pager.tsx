import Link from "next/link";
import type { ReactNode } from "react";

interface PagerProps {
  what: string;
  /** Each is left out when there is no such page to go to. */
  first: string | null;
  next: string | null;
}

export function Pager({ what, first, next }: PagerProps): ReactNode {
  return (
    (first || next) && (
      <nav aria-label={`Pages of ${what}`} className="flex flex-wrap justify-center gap-2">
        {first && (
          <Link href={first} className="btn btn-small">
            Back to the first
          </Link>
        )}
        {next && (
          <Link href={next} className="btn btn-small">
            More {what}
          </Link>
        )}
      </nav>
    )
  );
}
