// Runs before the page's own scripts, and notes when things happen by the page's own clock.
const DRAWN_BY = { picture: "alignment", headline: "features" };
const isLive = (method) => document.querySelector(`[data-method="${method}"][data-live]`) !== null;
const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then));

const watched = { live: {}, keystrokes: { picture: [], headline: [] }, longTasks: [] };
window.watched = watched;

let awaited = [];

addEventListener("keydown", ({ timeStamp }) => {
  awaited = Object.keys(DRAWN_BY).map((part) => ({ part, since: timeStamp, stale: false }));
});

new MutationObserver(() => {
  for (const card of document.querySelectorAll("[data-live]"))
    watched.live[card.dataset.method] ??= performance.now();
  for (const one of awaited) {
    if (!isLive(DRAWN_BY[one.part])) one.stale = true;
    else if (one.stale) {
      awaited = awaited.filter((other) => other !== one);
      afterPaint(() => watched.keystrokes[one.part].push(performance.now() - one.since));
    }
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-live"] });

new PerformanceObserver((list) => {
  watched.longTasks.push(...list.getEntries().map((entry) => entry.duration));
}).observe({ type: "longtask" });
