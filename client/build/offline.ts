// Adds what a browser needs to install the pages and open them offline: icons, a manifest, and a
// service worker that lists the built files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build, type Plugin, type ResolvedConfig } from "vite";
import { SERVER_ONLY_LIST, serverOnlyFiles } from "./serverOnly.ts";

const require = createRequire(import.meta.url);
const PYTHON_FILES = ["pyodide/pyodide.asm.wasm", ".polyana/python.bin"];

const MANIFEST = {
  name: "Polyana",
  start_url: "./",
  display: "standalone",
  background_color: "#e0f2d0",
  theme_color: "#1e5428",
  icons: [
    { src: "icons/192.png", sizes: "192x192", type: "image/png" },
    { src: "icons/512.png", sizes: "512x512", type: "image/png" },
    { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

/** The bytes that the worker downloads, for its progress bar. */
const pythonBytes = (root: string): number =>
  PYTHON_FILES.map((file) => statSync(join(root, "node_modules", file)).size).reduce(
    (a, b) => a + b,
  );

/** Sets the logo on its own sky and grass, for systems that cut an icon to a shape of theirs. */
function withMargin(logo: string, margin: number): string {
  const [start, size] = [-margin, 64 + 2 * margin];
  return logo
    .replace("0 0 64 64", `${start} ${start} ${size} ${size}`)
    .replace(
      "</defs>",
      `</defs><path d="M-64-64h192v192H-64z" fill="#7fd4ff"/><path d="M-64 78 0 46q32-16 64 0l64 32v50H-64z" fill="#5cbb3e"/>`,
    );
}

async function drawIcons(logo: string): Promise<Record<string, Uint8Array>> {
  await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const draw = (svg: string, value: number) =>
    new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return {
    192: draw(logo, 192),
    512: draw(logo, 512),
    maskable: draw(withMargin(logo, 12), 512),
    apple: draw(withMargin(logo, 3), 180),
  };
}

/** Lists what pages load offline. An asset's name changes with its content, so it needs no hash. */
function filesToKeep(folder: string, serverOnly: string[]) {
  const hash = (url: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, url)))
      .digest("hex")
      .slice(0, 16);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((url) => /^[^.].*\.\w+$/.test(url) && !url.startsWith("print/"))
    .filter((url) => !serverOnly.includes(url))
    .sort()
    .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hash(url) }));
}

export function offline(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "offline",
    config: () => ({ define: { PYTHON_BYTES: pythonBytes(process.cwd()) } }),
    configResolved: (resolved) => void (config = resolved),
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      const icons = await drawIcons(readFileSync(join(config.root, "src/ui/art/logo.svg"), "utf8"));
      for (const [name, png] of Object.entries(icons)) emit(`icons/${name}.png`, png);
      emit("manifest.json", JSON.stringify(MANIFEST));
    },
    async writeBundle(_, bundle) {
      const outDir = resolve(config.root, config.build.outDir);
      const serverOnly = [SERVER_ONLY_LIST, ...serverOnlyFiles(bundle)];
      writeFileSync(join(outDir, SERVER_ONLY_LIST), JSON.stringify(serverOnly));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: {
          FILES: JSON.stringify(filesToKeep(outDir, serverOnly)),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          outDir,
          emptyOutDir: false,
          target: config.build.target,
          lib: {
            entry: "src/serviceWorker/main.ts",
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}
