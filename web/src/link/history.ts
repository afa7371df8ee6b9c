/** Writing to the browser's history, which keeps typed text for back, forward and reload. */

// Safari throws after 100 writes in ten seconds, and Chromium ignores those after 200.
const WINDOW_MS = 10_000;
const FREE_WRITES = 60;
const DELAY_MS = 400;

let recent: number[] = [];
let waiting: (() => void) | null = null;
let timer = 0;

export function flush(): void {
  const write = waiting;
  discard();
  write?.();
}

/** Forgets a delayed write, whose entry the browser has left. */
export function discard(): void {
  clearTimeout(timer);
  waiting = null;
}

export function write(how: "pushState" | "replaceState", state: unknown, fragment: string): void {
  const send = () => {
    recent.push(performance.now());
    history[how](state, "", fragment ? `#${fragment}` : location.pathname + location.search);
  };
  recent = recent.filter((time) => time > performance.now() - WINDOW_MS);
  if (how === "pushState") {
    flush();
    send();
  } else if (recent.length < FREE_WRITES) {
    discard();
    send();
  } else {
    if (!waiting) timer = window.setTimeout(flush, DELAY_MS);
    waiting = send;
  }
}

addEventListener("beforeunload", flush);
addEventListener("pagehide", flush);
