import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Root } from "postcss";
import { defineConfig, type Plugin } from "vite";
import { albumOf } from "./src/ui/albums.ts";

/** `import sword from "icon:broadsword"` gives that game-icon's path, on a 512-unit square. */
function gameIcons(): Plugin {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const icons: Record<string, { body: string }> = JSON.parse(readFileSync(file, "utf8")).icons;
  const pathOf = ({ body }: { body: string }) =>
    [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0");
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0icon:")) return null;
      const icon = icons[id.slice("\0icon:".length)];
      if (!icon) throw new Error(`game-icons has no ${id.slice(1)}`);
      return `export default ${JSON.stringify(pathOf(icon))}`;
    },
    // A pack may pick any icon, so all of them lie beside the page, to be fetched when wanted.
    generateBundle() {
      const albums: Record<string, Record<string, string>> = {};
      for (const [name, icon] of Object.entries(icons)) {
        albums[albumOf(name)] = { ...albums[albumOf(name)], [name]: pathOf(icon) };
      }
      for (const [fileName, album] of Object.entries(albums)) {
        this.emitFile({ type: "asset", fileName, source: JSON.stringify(album) });
      }
    },
  };
}

/** A service worker must keep its name, and lie at the top of what it serves. */
function offlineWorker(): Plugin {
  return {
    name: "offline-worker",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: "src/site/offline.ts", fileName: "offline.js" });
    },
  };
}

/** The font comes in slices, each offered also in a format that no browser of ours needs. */
const onlyWoff2 = {
  postcssPlugin: "only-woff2",
  Once(sheet: Root) {
    sheet.walkDecls("src", (source) => {
      source.value = source.value.replace(/, url\([^)]*\.woff\) format\('woff'\)/, "");
    });
  },
};

export default defineConfig({
  base: "./",
  plugins: [gameIcons(), offlineWorker()],
  css: { postcss: { plugins: [onlyWoff2] } },
  worker: { format: "es" },
  build: {
    outDir: "../src/gunbai/server/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // Screens share their styles, which are few.
    cssCodeSplit: false,
  },
});
