import { redirect } from "next/navigation";
import { GAME_IDS } from "@/lib/games/catalogue";

export default function LeaderboardsPage(): never {
  redirect(`/leaderboards/${GAME_IDS[0]}`);
}
