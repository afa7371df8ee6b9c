// Starts Pyodide from bytes that the page has fetched and checked.
import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Files, write } from "./files";

// The standard library is written as plain files instead, so that a later bundle can add to it.
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, index) => [0x50, 0x4b, 5, 6][index] ?? 0);

export async function boot(interpreter: Promise<Files>, library: Promise<Files>): Promise<PyodideAPI> {
  // Pyodide can only fetch its two files. This answers for both, and leaves the worker with no network.
  self.fetch = async (address) => {
    const wasm = String(address).endsWith(".wasm") ? [...(await interpreter).values()][0] : undefined;
    return new Response(wasm ?? EMPTY_ZIP, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: `${origin}/`,
    packageBaseUrl: `${origin}/`,
    createPyodideModule,
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: "/lib/python3.14" },
    fsInit: async (fileSystem) => write(fileSystem, await library),
  });
}
