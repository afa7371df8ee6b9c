import { useEffect, useState } from "preact/hooks";

import { watched } from "../python/faults";

type Loader<T> = () => Promise<T>;

const loaded = new Map<Loader<unknown>, unknown>();

/** What a lazy import gives, once it has arrived. `load` must be the same function on every render. */
export function useImport<T>(load: Loader<T> | undefined): { value: T | undefined; failed: boolean } {
  const [settled, setSettled] = useState<Loader<T> | undefined>(undefined);
  useEffect(() => {
    if (!load || loaded.has(load)) return;
    const settle = () => setSettled(() => load);
    watched(load())
      .then((value) => loaded.set(load, value))
      .then(settle, settle);
  }, [load]);
  const value = load && (loaded.get(load) as T | undefined);
  return { value, failed: load !== undefined && settled === load && value === undefined };
}
