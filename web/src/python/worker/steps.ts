// Turns a call's arguments into what follows.browser.dispatch takes, and its steps into plain data.
import type { PyProxy } from "pyodide/ffi";
import type { Arguments, Step } from "../messages";

const ARRAYS = {
  uint8: Uint8Array,
  int8: Int8Array,
  uint16: Uint16Array,
  int16: Int16Array,
  uint32: Uint32Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** The arguments as JSON, and apart from them those that are binary. */
export async function splitArguments(args: Arguments): Promise<[string, Map<string, Uint8Array>]> {
  const plain = { ...args };
  const binary = new Map<string, Uint8Array>();
  for (const [name, value] of Object.entries(args)) {
    const bytes = value instanceof Blob ? new Uint8Array(await value.arrayBuffer()) : value;
    if (bytes instanceof Uint8Array) {
      binary.set(name, bytes);
      delete plain[name];
    }
  }
  return [JSON.stringify(plain), binary];
}

export function readStep(proxy: PyProxy): [Step, ArrayBuffer[]] {
  const [kind, json, arrays]: [Step["kind"], string, Uint8Array<ArrayBuffer>[]] = proxy.toJs();
  proxy.destroy();
  const buffers = arrays.map(({ buffer }) => buffer);
  const revive = (_: string, value: { $array?: keyof typeof ARRAYS; index: number } | null) =>
    value?.$array ? new ARRAYS[value.$array](buffers[value.index]) : value;
  return [{ kind, value: JSON.parse(json, buffers.length ? revive : undefined) }, buffers];
}
