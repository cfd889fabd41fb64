import { extname } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./build/browsers.js";
import { offline } from "./build/offline.ts";
import { pictures } from "./build/pictures.ts";
import { printing } from "./build/printing.ts";

const server = `http://127.0.0.1:${process.env.POLYANA_PORT ?? 8765}`;

export default defineConfig({
  base: "./", // so that the pages work under any sub-path
  plugins: [svelte(), pictures(), printing(), offline()],
  worker: {
    format: "es",
    rolldownOptions: {
      external: [/^node:/], // Pyodide's loader imports these only under Node
      checks: { pluginTimings: false },
      // Many static hosts do not know that an .mjs file is a script.
      output: {
        entryFileNames: "assets/worker-[hash].js",
        assetFileNames: ({ names }) =>
          `assets/[name]-[hash]${extname(names[0]).replace("mjs", "js")}`,
      },
    },
  },
  build: {
    outDir: "../src/polyana/static",
    emptyOutDir: true,
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: "licenses/libraries.txt" }, // beside the notices in public/
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")),
  },
  server: { host: "127.0.0.1", proxy: { "/api": { target: server, ws: true } } },
});
