import { notFound } from "next/navigation";
import { isGameId, type GameId } from "@/lib/games/catalogue";

export async function gameParam(params: Promise<{ game: string }>): Promise<GameId> {
  const { game } = await params;
  return isGameId(game) ? game : notFound();
}
