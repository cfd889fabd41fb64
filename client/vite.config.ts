import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./build/browsers.js";
import { pictures } from "./build/pictures.ts";
import { printing } from "./build/printing.ts";

const server = `http://127.0.0.1:${process.env.POLYANA_PORT ?? 8765}`;

export default defineConfig({
  base: "./", // so that the pages work under any sub-path
  plugins: [svelte(), pictures(), printing()],
  build: {
    outDir: "../src/polyana/static",
    emptyOutDir: true,
    license: { fileName: "licenses/libraries.txt" }, // beside the notices in public/
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join("")),
  },
  server: { host: "127.0.0.1", proxy: { "/api": { target: server, ws: true } } },
});
