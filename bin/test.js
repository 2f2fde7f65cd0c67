import { install, run } from "./checkout.js";

await install();
for (const script of ["lint", "typecheck", "test:unit", "test:e2e"]) run("npm", ["run", script], 1);
