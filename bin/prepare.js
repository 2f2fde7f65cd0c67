// npm runs this before it packs, and when it installs from a git URL. It also runs it after a plain `npm install` in a
// checkout. That must build nothing: the launcher calls it on the way to a build, and a server may be running.
import { realpathSync } from "node:fs";
import { isCheckout, ROOT } from "./checkout.js";

const { npm_command: command = "", npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === ROOT;
const isPacking = ["pack", "publish", "run", "run-script"].includes(command);

if (isCheckout && (isPacking || !isOwnProject)) await import("./build.js");
