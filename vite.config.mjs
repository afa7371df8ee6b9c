// tools/site runs Vite once for each mode, with the modules that it has written in FOLLOWS_BUILT.
import { defineConfig } from "vite";

const script = (input) => ({
  copyPublicDir: false,
  modulePreload: false,
  chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
  rolldownOptions: {
    input,
    external: [/^node:/, "ws"],
    checks: { eval: false, commonJsVariableInEsm: false },
    // A classic script, since Chromium starts no module worker in the workbench's opaque origin.
    transform: { define: { "import.meta": "{}" } },
    output: { entryFileNames: "script.js", codeSplitting: false, format: "iife", strict: true },
  },
});

const BUILDS = {
  page: {
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
  worker: script("src/python/worker/main.ts"),
  network: script("src/python/network/worker.ts"),
  "service-worker": script("service-worker.ts"),
};

export default defineConfig(({ mode }) => ({
  root: "web",
  base: "./",
  logLevel: "warn",
  resolve: {
    alias: [{ find: /^built:(.*)/, replacement: `${process.env.FOLLOWS_BUILT}/$1.js` }],
  },
  build: { target: "es2022", emptyOutDir: true, reportCompressedSize: false, ...BUILDS[mode] },
}));
