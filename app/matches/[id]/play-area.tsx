import type { ReactNode } from "react";
import { useHydrated } from "@/app/_ui/use-hydrated";
import type { User } from "@/lib/accounts/user";
import { namesOf } from "../words";
import { BOARDS } from "./boards";
import { SidePanel } from "./side-panel";
import { StatusBar } from "./status-bar";
import type { LiveCopy } from "./use-match";
import { useMoves } from "./use-moves";

interface PlayAreaProps {
  live: LiveCopy;
  url: string;
  viewerKind: User["kind"] | null;
}

export function PlayArea({ live, url, viewerKind }: PlayAreaProps): ReactNode {
  const { match } = live;
  const { saving, play } = useMoves(live);
  const hydrated = useHydrated();
  const Board = BOARDS[match.game];

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_18rem]">
      <div className="flex flex-col gap-3">
        <StatusBar match={match} saving={saving} />
        <Board
          view={match.view}
          legalMoves={hydrated ? match.legalMoves : []}
          onMove={play}
          names={namesOf(match)}
          outcome={match.outcome}
          live={match}
        />
      </div>
      <SidePanel live={live} url={url} viewerKind={viewerKind} />
    </div>
  );
}
