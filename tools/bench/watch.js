// Runs before the page's own scripts, and notes when things happen by the page's own clock.
const METHODS = ["bag-of-words", "alignment", "lexical", "features"];
const isLive = (method) => document.querySelector(`[data-method="${method}"][data-live]`) !== null;
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));

const watched = { live: {}, keystrokes: [], longTasks: [] };
window.watched = watched;

let pressed = null;
let stale = false;

addEventListener("keydown", (event) => {
  pressed = event.timeStamp;
  stale = false;
});

new MutationObserver(() => {
  for (const method of METHODS.filter(isLive)) watched.live[method] ??= performance.now();
  if (!METHODS.every(isLive)) stale = true;
  else if (stale && pressed !== null) {
    const since = pressed;
    pressed = null;
    afterPaint(() => watched.keystrokes.push(performance.now() - since));
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-live"] });

new PerformanceObserver((list) => {
  watched.longTasks.push(...list.getEntries().map((entry) => entry.duration));
}).observe({ type: "longtask" });
