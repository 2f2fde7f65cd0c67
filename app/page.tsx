import Link from "next/link";
import type { ReactNode } from "react";
import type { User } from "@/lib/accounts/user";
import { readVacation } from "@/lib/clocks/vacation";
import { readInbox } from "@/lib/matches/inbox";
import { counted } from "@/lib/words";
import { GameCards } from "./_home/game-cards";
import { Hero } from "./_home/hero";
import { YourMatches } from "./_home/your-matches";
import { currentUser } from "./_server/session";
import { PageHeading } from "./_ui/page-heading";
import { RefreshEvery } from "./_ui/refresh-every";

async function Welcome({ user }: { user: User }): Promise<ReactNode> {
  const inbox = await readInbox(user);
  const { endsAt: away } = await readVacation(user);
  const waiting = inbox.yourTurn.length;
  return (
    <>
      <PageHeading
        eyebrow="The club room"
        title={`Welcome, ${user.name}`}
        actions={
          <Link href="/preferences" className="btn btn-small">
            {away ? "You are on vacation" : "Vacation and preferences"}
          </Link>
        }
      >
        {waiting > 0
          ? `It is your turn in ${counted(waiting, "match", "matches")}.`
          : inbox.challenges.length > 0
            ? "You have been challenged."
            : "Nobody is waiting on you."}
      </PageHeading>
      <YourMatches inbox={inbox} />
      <RefreshEvery seconds={15} />
    </>
  );
}

export default async function HomePage(): Promise<ReactNode> {
  const user = await currentUser();
  return (
    <>
      {user ? <Welcome user={user} /> : <Hero />}
      <GameCards />
    </>
  );
}
