import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const classesIn = (text: string) => new Set(text.match(/\bm_[\da-f]{6,}\b/g));

/** Fails the build if the code uses a Mantine component whose styles src/theme/mantine.css leaves out. */
export const everyStyle = (): Plugin => ({
  name: "every-style",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = Object.values(bundle);
    const styled = classesIn(readFileSync("node_modules/@mantine/core/styles.css", "utf8"));
    const bundled = classesIn(files.map((file) => (file.type === "asset" ? file.source : "")).join(" "));
    for (const [id, { code }] of files.flatMap((file) => (file.type === "chunk" ? Object.entries(file.modules) : []))) {
      if ([...classesIn(code ?? "")].some((name) => styled.has(name) && !bundled.has(name))) {
        this.error(`src/theme/mantine.css lacks the styles of ${id}`);
      }
    }
  },
});
