// npm runs this before it packs, and when it installs from a git URL. It also runs it after a plain `npm install` in a
// checkout. That must build nothing: the launcher calls it on the way to a build, and a server may be running.
import { realpathSync } from "node:fs";
import { isCheckout, ROOT } from "./checkout.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === ROOT;
const isPacking = ["pack", "publish", "run", "run-script"].includes(command);

// npm prepares a git URL with a second `npm install`, and lets that inherit --global. The package then ends up as a
// link to a clone that is about to be deleted.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true") {
  console.error(
    'npm cannot install a git URL globally. Run "npm pack URL", and install the tarball that it makes.',
  );
  process.exit(1);
}

if (isCheckout && (isPacking || !isOwnProject)) await import("./build.js");
