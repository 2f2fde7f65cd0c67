import Link from "next/link";
import type { ReactNode } from "react";
import { DoorLink } from "@/app/_shell/nav";
import { CopyField } from "@/app/_ui/copy-field";
import { Icon } from "@/app/_ui/icon";
import type { User } from "@/lib/accounts/user";
import { matchPath } from "@/lib/matches/match";
import { resignAction } from "../actions";
import { namesOf } from "../words";
import { FairDice } from "./fair-dice";
import { MatchButton } from "./match-button";
import { Players } from "./players";
import type { LiveCopy } from "./use-match";

interface SidePanelProps {
  live: LiveCopy;
  url: string;
  viewerKind: User["kind"] | null;
}

export function SidePanel({ live, url, viewerKind }: SidePanelProps): ReactNode {
  const { match } = live;
  const finished = match.status === "finished";
  const resigner = match.passAndPlay ? ` as ${namesOf(match)[match.you ?? 0]}` : "";

  return (
    <>
      <Players match={match} />
      {finished && (
        <Link href={`/games/${match.game}/new`} className="btn btn-brass">
          New match
        </Link>
      )}
      {finished && (
        <Link href={`${matchPath(match.id)}/replay`} className="btn">
          <Icon name="play" /> Replay
        </Link>
      )}
      {finished && match.you !== null && viewerKind === "guest" && (
        <p className="text-[0.95rem] text-muted">
          <DoorLink to="/register" className="link">
            Create an account
          </DoorLink>{" "}
          to keep your matches and play rated ones.
        </p>
      )}
      {match.canResign && (
        <MatchButton
          live={live}
          action={resignAction}
          confirm={{
            title: `Resign${resigner}?`,
            warning: "It counts as a loss, and cannot be undone.",
            yes: "Resign",
          }}
        >
          <Icon name="flag" /> Resign
        </MatchButton>
      )}
      <Link href={`/games/${match.game}`} className="btn">
        <Icon name="book" /> How to play
      </Link>
      <details className="border-t border-line pt-2">
        <summary className="cursor-pointer py-1 font-semibold">Share with spectators</summary>
        <CopyField label="Match link" text={url} button="Copy link" />
      </details>
      <FairDice match={match} />
    </>
  );
}
