import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,bin,db,lib}/**/*.test.ts"],
    // Generous, because a slow machine is no failure: speed is for benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
