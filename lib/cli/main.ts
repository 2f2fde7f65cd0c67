import { Command } from "commander";
import type { Installation } from "@/lib/installation";
import { version } from "@/package.json";
import { registerMaze } from "./maze";
import { registerPlay } from "./play";

export async function main(argv: string[], _installation: Installation): Promise<void> {
  const program = new Command("duelling-club")
    .description("Serve the Duelling Club site, or play its games at this terminal.")
    .version(version)
    .showHelpAfterError("Run with --help to see the commands.");
  registerPlay(program);
  registerMaze(program);
  await program.parseAsync(argv);
}
