import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Span } from "./api";
import { type Run, shownFinding } from "./run";
import { STATUSES } from "./statuses";

const PANE = "check-source";

/** Brings the pane into view where it stands below the claims, and lets the keyboard scroll it. */
export function showSource(): void {
  const pane = document.getElementById(PANE);
  pane?.focus({ preventScroll: true });
  pane?.scrollIntoView({ block: "nearest" });
  centreMark(pane);
}

function centreMark(pane: HTMLElement | null): void {
  const mark = pane?.querySelector("mark");
  if (pane && mark) pane.scrollTop = mark.offsetTop - pane.clientHeight / 3;
}

export function Source({ run }: { run: Run }) {
  const { source, selected } = run;
  const finding = shownFinding(run, selected);
  const pane = useRef<HTMLElement>(null);
  // A block a line, so that moving the highlight lays out only the lines that it touches.
  const lines = useMemo(
    () =>
      Array.from(source.matchAll(/[^\n]*\n*/g), ({ 0: line, index }) => (
        <div key={index}>{marked(line, index, finding?.passages ?? [])}</div>
      )),
    [source, finding],
  );
  useLayoutEffect(() => centreMark(pane.current), [finding]);
  return (
    <div class="field check-source">
      <div class="row check-apart">
        <h2 id="check-source-title" class="label">
          Source
        </h2>
        {finding?.judged && (
          <span class="hint screen-only">Marked: the passage for claim {selected + 1}</span>
        )}
      </div>
      <section
        ref={pane}
        id={PANE}
        class={`card scroll language tone-${finding ? STATUSES[finding.status].tone : "none"}`}
        tabIndex={0}
        aria-labelledby="check-source-title"
      >
        {lines}
      </section>
    </div>
  );
}

function marked(line: string, offset: number, passages: readonly Span[]) {
  const parts = [];
  let done = 0;
  for (const passage of passages) {
    const start = Math.max(passage[0] - offset, done);
    const end = Math.min(passage[1] - offset, line.length);
    if (start >= end) continue;
    parts.push(line.slice(done, start), <mark>{line.slice(start, end)}</mark>);
    done = end;
  }
  return [...parts, line.slice(done)];
}
