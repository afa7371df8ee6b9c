/** The browser's history, which keeps typed text for back, forward and reload. */

// Browsers ration writes: older Safari throws after 100 in half a minute, and Chromium ignores them.
const DELAY_MS = 500;

type How = "pushState" | "replaceState";

interface State {
  id: string;
}

let waiting: { how: How; state: State; fragment: string } | null = null;
let timer = 0;

/** The tab's storage has a copy, since an entry that was left cannot be written. */
function copies<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // forbidden or full
  }
}

/** The state of the present entry, as it was last given to `write`. */
export function read<S extends State>(): S | null {
  const { state } = history;
  return (state && copies((storage) => JSON.parse(storage.getItem(state.id) ?? "null"))) ?? state;
}

/** A new entry or address is written at once. Typing changes neither, so it can wait. */
export function write(how: How, state: State, fragment: string): void {
  if (how === "pushState") flush();
  if (how === "pushState" && !waiting) copies((storage) => storage.removeItem(history.state?.id));
  waiting = { how: waiting?.how === "pushState" ? "pushState" : how, state, fragment };
  if (history.state?.id !== state.id || location.hash.slice(1) !== fragment) flush();
  else postpone();
}

/** Ends a delayed write with only its copy made, as when the browser has left its entry. */
export function settle(): void {
  copy();
  clearTimeout(timer);
  timer = 0;
  waiting = null;
}

function copy(): void {
  if (!waiting) return;
  const { state } = waiting;
  copies((storage) => {
    // If the storage is full, an older copy must not stay.
    storage.removeItem(state.id);
    storage.setItem(state.id, JSON.stringify(state));
  });
}

function flush(): void {
  if (!waiting) return;
  const { how, state, fragment } = waiting;
  const before = history.state;
  try {
    history[how](state, "", fragment ? `#${fragment}` : location.pathname + location.search);
  } catch {
    // Refused, as the next line finds.
  }
  if (history.state === before) {
    copy();
    postpone();
  } else settle();
}

function postpone(): void {
  timer ||= window.setTimeout(() => {
    timer = 0;
    flush();
  }, DELAY_MS);
}

addEventListener("beforeunload", flush);
// A phone may put the page away without unloading it.
addEventListener("pagehide", copy);
document.addEventListener("visibilitychange", copy);
