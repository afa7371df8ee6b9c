// Usage: node run.mjs INSIDE=OUTSIDE... -- MODULE ARGUMENT...
// Mounts the folders in Pyodide, calls main(...) of tools/wasm/MODULE.py and exits with its result.
import { loadPyodide } from "pyodide";

const split = process.argv.indexOf("--");
const [module, ...args] = process.argv.slice(split + 1);

const pyodide = await loadPyodide({
  // Bytecode is a sixth smaller without column numbers.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
for (const mount of process.argv.slice(2, split)) {
  const [, inside, outside] = mount.match(/^(.*?)=(.*)$/);
  pyodide.mountNodeFS(inside, outside);
}
pyodide.pyimport("sys").path.append("/checkout");
try {
  process.exit((await pyodide.pyimport(`tools.wasm.${module}`).main(...args)) ?? 0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
