import type { Command } from "commander";
import type { Installation } from "@/lib/installation";

export function registerServe(program: Command, installation: Installation): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the site (the default)")
    .option("--dev", "reload pages as their sources change")
    .argument("[command]")
    .usage("[options]")
    .action(async (unknown: string | undefined, { dev = false }: { dev?: boolean }) => {
      // As the default command, this one also receives every misspelt one.
      if (unknown) program.error(`error: unknown command '${unknown}'`);
      const { serve } = await import("@/lib/server/serve");
      await serve(installation, dev);
    });
}
