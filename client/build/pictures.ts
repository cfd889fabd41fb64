// `import pictures from "pictures:./art"` gives a folder's pictures as URLs, by name:
// its own SVG files, and the emoji that its emoji.json takes from fluent-emoji-flat.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import type { Plugin } from "vite";

type Emoji = string | { emoji: string; recolour: Record<string, string> };
type EmojiSet = { width: number; height: number; icons: Record<string, { body: string }> };

const PREFIX = "pictures:";
const DATA = "data:image/svg+xml,";
const set: EmojiSet = createRequire(import.meta.url)("@iconify-json/fluent-emoji-flat/icons.json");

function drawEmoji(entry: Emoji): string {
  const { emoji, recolour } = typeof entry === "string" ? { emoji: entry, recolour: {} } : entry;
  const icon = set.icons[emoji];
  if (!icon) throw new Error(`fluent-emoji-flat has no "${emoji}"`);
  const colours: Record<string, string> = recolour;
  const body = icon.body.replace(/#[0-9a-f]{3,6}\b/g, (colour) => colours[colour] ?? colour);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${set.width} ${set.height}">${body}</svg>`;
}

function dataUrl(svg: string): string {
  const compact = svg
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s+/g, " ")
    .replaceAll('"', "'");
  return DATA + compact.trim().replace(/[%#<>]/g, encodeURIComponent);
}

export const svgOf = (url: string): string => decodeURIComponent(url.slice(DATA.length));

export function pictures(): Plugin {
  return {
    name: "pictures",
    resolveId(id, importer) {
      if (!id.startsWith(PREFIX) || !importer) return;
      return `\0${PREFIX}${resolve(dirname(importer), id.slice(PREFIX.length))}`;
    },
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const folder = id.slice(PREFIX.length + 1);
      const read = (file: string) => {
        this.addWatchFile(join(folder, file));
        return readFileSync(join(folder, file), "utf8");
      };
      const urls: Record<string, string> = {};
      if (existsSync(join(folder, "emoji.json"))) {
        const chosen: Record<string, Emoji> = JSON.parse(read("emoji.json"));
        for (const [name, entry] of Object.entries(chosen)) urls[name] = dataUrl(drawEmoji(entry));
      }
      for (const file of readdirSync(folder).sort()) {
        if (file.endsWith(".svg")) urls[basename(file, ".svg")] = dataUrl(read(file));
      }
      return `export default ${JSON.stringify(urls)};`;
    },
  };
}
