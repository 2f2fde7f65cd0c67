import Link from "next/link";
import type { ReactNode } from "react";
import { CopyField } from "@/app/_ui/copy-field";
import { Panel } from "@/app/_ui/panel";
import type { User } from "@/lib/accounts/user";
import { cancelAction } from "../actions";
import { JoinForm } from "./join-form";
import { MatchButton } from "./match-button";
import { Players } from "./players";
import type { LiveCopy } from "./use-match";

/** What the server prepares for a match that has not started. */
export interface Invitation {
  qrCode: string;
  cover: ReactNode;
  tagline: string;
  /** A suggestion for a visitor; null for someone signed in. */
  nickname: string | null;
}

interface WaitingRoomProps {
  live: LiveCopy;
  url: string;
  invitation: Invitation;
  viewerKind: User["kind"] | null;
}

function Share({ live, url, qrCode }: { live: LiveCopy; url: string; qrCode: string }): ReactNode {
  return (
    <Panel
      title="Send this link"
      lead="Whoever opens it can take a seat, with no account. The match begins when the table is full."
    >
      <CopyField label="Match link" text={url} button="Copy link" />
      <div className="flex flex-wrap items-center justify-center gap-4 py-2">
        {/* eslint-disable-next-line @next/next/no-img-element -- an inline SVG has nothing to optimise */}
        <img
          src={qrCode}
          alt="QR code of the match link"
          width={176}
          height={176}
          className="rounded-lg border border-line"
        />
        <p className="flex-1 basis-40 text-muted max-sm:text-center">
          In the same room? Let them scan this. You may close this page: the match waits for you on the front
          page.
        </p>
      </div>
      <MatchButton live={live} action={cancelAction}>
        {live.match.you === 0 ? "Cancel match" : "Give up my seat"}
      </MatchButton>
    </Panel>
  );
}

export function WaitingRoom({ live, url, invitation, viewerKind }: WaitingRoomProps): ReactNode {
  const { match } = live;
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem]">
      {match.you === null ? (
        <Panel title={`${match.players[0]?.name} challenges you`} lead={invitation.tagline}>
          <JoinForm live={live} nickname={invitation.nickname} viewerKind={viewerKind} />
        </Panel>
      ) : (
        <Share live={live} url={url} qrCode={invitation.qrCode} />
      )}
      <div className="card overflow-hidden">
        <div className="aspect-video max-h-52 w-full">{invitation.cover}</div>
        <div className="grid grid-cols-1 gap-3 p-4">
          <Players match={match} />
          <Link href={`/games/${match.game}`} className="link">
            How to play
          </Link>
        </div>
      </div>
    </div>
  );
}
