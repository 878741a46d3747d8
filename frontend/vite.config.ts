import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { everyStyle } from "./everyStyle.ts";

export default defineConfig({
  plugins: [react(), everyStyle()],
  build: {
    license: { fileName: "licenses.md" }, // for the third-party notices
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600,
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        test: {
          name: "e2e",
          include: ["e2e/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
        },
      },
    ],
  },
});
