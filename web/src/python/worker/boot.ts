// Starts Pyodide from bytes that the page has fetched and checked.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Files, write } from "./files";

// The standard library is written as plain files instead, so that a later bundle can add to it.
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, index) => [0x50, 0x4b, 5, 6][index] ?? 0);
// Pyodide wants an address, and the workbench's worker has no origin to make one from.
const NOWHERE = "https://pyodide.invalid/";

export async function boot(interpreter: Promise<Blob>, library: Promise<Files>): Promise<PyodideAPI> {
  // Pyodide can only fetch its two files. This answers for both, and leaves the worker with no network.
  self.fetch = async (address) => {
    if (!String(address).endsWith(".wasm")) return new Response(EMPTY_ZIP);
    const binary = (await interpreter).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(binary, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: "/lib/python3.14" },
    fsInit: async (fileSystem) => write(fileSystem, await library),
  });
}
