import type { Command } from "commander";
import { randomFor } from "@/lib/games/random";
import { generateMaze, MAZE_SHAPE } from "@/lib/games/triwizard/maze/generate";
import { mazeToCsv } from "@/lib/games/triwizard/maze/maze";
import { newSeed } from "@/lib/seed";
import { exitWhenOutputCloses } from "./exit";

export function registerMaze(program: Command): void {
  const maze = program
    .command("maze")
    .description("check or generate a maze for the Triwizard Tournament")
    .hook("preAction", exitWhenOutputCloses);

  maze
    .command("generate")
    .description("print a fresh maze as CSV")
    .option("--seed <S>", "any text; the same seed gives the same maze")
    .action(({ seed = newSeed() }: { seed?: string }) => {
      process.stdout.write(mazeToCsv(generateMaze(randomFor(seed, 0), MAZE_SHAPE)));
    });
}
