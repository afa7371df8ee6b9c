import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the component tree that components can follow. */
export function createStore<T>(value: T) {
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next: T): void {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use(): T {
      const [, setSeen] = useState(value);
      useLayoutEffect(() => {
        listeners.add(setSeen);
        setSeen(value);
        return () => void listeners.delete(setSeen);
      }, []);
      return value;
    },
  };
}
