"use server";

import { redirect } from "next/navigation";
import { asUserOrGuest, attempt, attemptAsUser } from "@/app/_server/attempt";
import { currentUser } from "@/app/_server/session";
import type { Answer } from "@/app/_ui/answer";
import { cancelMatch } from "@/lib/matches/cancel";
import { createMatch } from "@/lib/matches/create";
import { joinMatch } from "@/lib/matches/join";
import { matchPath, type Match } from "@/lib/matches/match";
import { playMove } from "@/lib/matches/play";
import { resignMatch } from "@/lib/matches/resign";
import { readTerms, whyUnrated } from "@/lib/matches/terms";

export async function createMatchAction(request: unknown, nickname: unknown): Promise<Answer> {
  return attempt(async () => {
    const match = await asUserOrGuest(nickname, (user) => createMatch(user, request));
    redirect(matchPath(match.id));
  });
}

export async function whyUnratedAction(request: unknown): Promise<Answer<string | null>> {
  return attempt(async () => whyUnrated(readTerms(null, request), await currentUser()));
}

export async function joinAction(id: string, request: unknown, nickname: unknown): Promise<Answer<Match>> {
  return attempt(() => asUserOrGuest(nickname, (user) => joinMatch(user, id, request)));
}

export async function moveAction(id: string, request: unknown): Promise<Answer<Match>> {
  return attemptAsUser((user) => playMove(user, id, request));
}

export async function resignAction(id: string): Promise<Answer<Match>> {
  return attemptAsUser((user) => resignMatch(user, id));
}

export async function cancelAction(id: string): Promise<Answer<Match>> {
  return attemptAsUser((user) => cancelMatch(user, id));
}
