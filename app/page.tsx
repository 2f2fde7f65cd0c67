import type { ReactNode } from "react";
import type { User } from "@/lib/accounts/user";
import { readInbox } from "@/lib/matches/inbox";
import { counted } from "@/lib/words";
import { GameCards } from "./_home/game-cards";
import { Hero } from "./_home/hero";
import { YourMatches } from "./_home/your-matches";
import { currentUser } from "./_server/session";
import { PageHeading } from "./_ui/page-heading";

async function Welcome({ user }: { user: User }): Promise<ReactNode> {
  const inbox = await readInbox(user);
  const waiting = inbox.yourTurn.length;
  return (
    <>
      <PageHeading eyebrow="The club room" title={`Welcome, ${user.name}`}>
        {waiting > 0
          ? `It is your turn in ${counted(waiting, "match", "matches")}.`
          : "Nobody is waiting on you."}
      </PageHeading>
      <YourMatches inbox={inbox} />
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
