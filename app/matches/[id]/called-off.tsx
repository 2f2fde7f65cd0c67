import Link from "next/link";
import type { ReactNode } from "react";
import { Empty } from "@/app/_ui/empty";
import type { Match } from "@/lib/matches/match";

export function CalledOff({ match }: { match: Match }): ReactNode {
  return (
    <Empty
      title="This match was called off"
      action={
        <Link href={`/games/${match.game}/new`} className="btn btn-brass">
          Start another
        </Link>
      }
    >
      It counts for nobody.
    </Empty>
  );
}
