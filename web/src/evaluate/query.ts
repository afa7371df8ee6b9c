import { useEffect } from "preact/hooks";
import type { Calls } from "../python/types";
import { createStore } from "../ui/store";
import { type Arguments, ask } from "./api";

interface Request {
  source: string;
  key: string;
}

interface Reply<T> extends Request {
  value?: T;
  error?: string;
}

/**
 * A hook for a call whose arguments keep changing. One call is under way at a time and the newest goes next,
 * so a dragged threshold never builds up a queue. Meanwhile the last value from the same source is shown,
 * also on return from another view.
 */
export function createQuery<Name extends keyof Calls>(name: Name) {
  const store = createStore<Reply<Calls[Name]["result"]>>({ source: "", key: "" });
  let wanted: Request & { args: Arguments<Name> };
  let busy = false;

  async function pump(): Promise<void> {
    if (busy) return;
    busy = true;
    while (store.get().key !== wanted.key) {
      const { args, ...request } = wanted;
      const outcome = await ask(name, args).then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
      store.set({ ...request, ...outcome });
    }
    busy = false;
  }

  return (source: string, args: Arguments<Name> | null) => {
    const key = JSON.stringify([source, args]);
    useEffect(() => {
      if (args === null) return;
      wanted = { source, key, args };
      void pump();
    }, [key]);
    const reply = store.use();
    const fresh = reply.key === key;
    return { value: reply.source === source ? reply.value : undefined, error: fresh && reply.error, fresh };
  };
}
