import type { ReactNode } from "react";
import { MatchList, MatchRow } from "@/app/matches/match-list";
import type { Inbox } from "@/lib/matches/inbox";

const TRAYS: [keyof Inbox, string][] = [
  ["yourTurn", "Waiting on you"],
  ["challenges", "Challenges"],
  ["theirTurn", "Waiting on them"],
  ["invitations", "Not started yet"],
  ["passAndPlay", "On this device"],
];

export function YourMatches({ inbox }: { inbox: Inbox }): ReactNode {
  return (
    <div className="mb-3 gap-x-4 empty:hidden lg:columns-2">
      {TRAYS.filter(([tray]) => inbox[tray].length > 0).map(([tray, title]) => (
        <section key={tray} aria-label={title} className="break-inside-avoid pb-5">
          <h2 className="mb-2 text-xl">{title}</h2>
          <MatchList>
            {inbox[tray].map((match) => (
              <MatchRow
                key={match.id}
                match={match}
                standing={
                  tray === "invitations" ? `${match.players.length} of ${match.seats} seated` : undefined
                }
              />
            ))}
          </MatchList>
        </section>
      ))}
    </div>
  );
}
