import { and, eq, notInArray } from "drizzle-orm";
import { z } from "zod";
import { db, only, type Queries } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { invitations, seats } from "@/db/schema/matches";
import { Refused } from "@/lib/errors";
import { pick } from "@/lib/games/random";
import { parseInput } from "@/lib/input";
import { adoptMazes } from "@/lib/mazes/owned";
import { adoptTries } from "@/lib/puzzles/adopt";
import { spend } from "@/lib/rate-limits";
import { freshRandom } from "@/lib/seed";
import { NEW_USERS } from "./attempts";
import { nameSchema } from "./names";
import { endSessionsOf, openSession, type Caller, type Session } from "./sessions";
import { userColumns, type User } from "./user";

const TEMPERS = "Bold Canny Dapper Daring Fleet Gallant Merry Nimble Plucky Quiet Sly Wily".split(" ");
const BEASTS = "Badger Falcon Fox Hare Heron Lynx Magpie Marten Newt Otter Owl Stoat".split(" ");

const requestSchema = z.object({ nickname: nameSchema("nickname") });

export function suggestNickname(): string {
  return `${pick(freshRandom, TEMPERS)} ${pick(freshRandom, BEASTS)}`;
}

export async function enterAsGuest(caller: Caller, request: unknown): Promise<Session> {
  const { nickname } = parseInput(requestSchema, request);
  await spend(NEW_USERS, caller.address);
  return db().transaction(async (tx) => {
    const guest = only(
      await tx.insert(users).values({ kind: "guest", name: nickname }).returning(userColumns),
    );
    return openSession(tx, guest, caller.kind);
  });
}

/** Makes a guest for one deed, such as taking a seat, and unmakes them if it is refused. */
export async function asNewGuest<T>(
  caller: Caller,
  request: unknown,
  deed: (guest: User) => Promise<T>,
): Promise<{ session: Session; done: T }> {
  const session = await enterAsGuest(caller, request);
  try {
    return { session, done: await deed(session.user) };
  } catch (error) {
    if (error instanceof Refused) await db().delete(users).where(eq(users.id, session.user.id));
    throw error;
  }
}

/** A guest who signs in keeps their matches, but for any that they played against that very account. */
export async function adoptGuest(tx: Queries, guest: User, member: User): Promise<void> {
  const membersMatches = tx.select({ id: seats.matchId }).from(seats).where(eq(seats.userId, member.id));
  await tx
    .update(seats)
    .set({ userId: member.id })
    .where(and(eq(seats.userId, guest.id), notInArray(seats.matchId, membersMatches)));
  const invited = tx
    .select({ id: invitations.matchId })
    .from(invitations)
    .where(eq(invitations.userId, member.id));
  await tx
    .update(invitations)
    .set({ userId: member.id })
    .where(
      and(
        eq(invitations.userId, guest.id),
        notInArray(invitations.matchId, membersMatches),
        notInArray(invitations.matchId, invited),
      ),
    );
  await adoptMazes(tx, guest, member);
  await adoptTries(tx, guest, member);
  await endSessionsOf(tx, guest.id);
}
