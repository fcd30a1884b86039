import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let any host serve the page from any path.
  base: "./",
  resolve: { alias: { turnlint: fileURLToPath(new URL("../dist/browser/index.js", import.meta.url)) } },
  // The Content-Security-Policy allows no data: address.
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
