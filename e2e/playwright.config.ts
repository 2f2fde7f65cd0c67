import { defineConfig } from "@playwright/test";
import { systemChromium } from "../bin/chromium.js";

// A test's club is gone long before optimising the embedded database's WebAssembly would pay. The soak test's is not.
if (!process.env.SOAK_MINUTES) process.env.CLUB_NODE_FLAGS = "--liftoff-only";

export default defineConfig({
  testDir: ".",
  outputDir: "../test-results",
  globalSetup: "./support/empty-database.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Generous, because a slow machine is no failure.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: systemChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
