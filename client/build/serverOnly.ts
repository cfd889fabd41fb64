// Finds the built files that are of no use without a server, so that neither the site nor the
// service worker keeps them.
import type { Rolldown } from "vite";

/** It lists them for `polyana site`. */
export const SERVER_ONLY_LIST = "server-only.json";

const SERVER_PAGES = /\/(Teacher|Computer|PupilCheck|HomeCard)Page\.svelte$/;

/** Gives the files that the first page reaches only through one of those pages. */
export function serverOnlyFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const reached = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports, dynamicImports } of reached)
    for (const chunk of chunks) {
      const isServers = SERVER_PAGES.test(chunk.facadeModuleId ?? "");
      if (imports.includes(chunk.fileName)) reached.add(chunk);
      if (dynamicImports.includes(chunk.fileName) && !isServers) reached.add(chunk);
    }
  const needed = new Set([...reached].flatMap(filesOf));
  return [...new Set(chunks.flatMap(filesOf))].filter((file) => !needed.has(file)).sort();
}

const filesOf = ({ fileName, viteMetadata }: Rolldown.OutputChunk): string[] => [
  fileName,
  ...(viteMetadata?.importedCss ?? []),
  ...(viteMetadata?.importedAssets ?? []),
];
