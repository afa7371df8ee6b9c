import { type ComponentChild, Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { NamedText, Span } from "./api";
import { type Run, shown } from "./run";
import { STATUSES } from "./statuses";

const PANE = "check-source";
const LINES = /[^\n\f]*[\n\f]*/g;
const HEADING = /^#{1,6} /;

interface Mark {
  span: Span;
  opposing: boolean;
}

/** Brings the pane into view where it stands below the claims, and lets the keyboard scroll it. */
export function showSource(): void {
  const pane = document.getElementById(PANE);
  pane?.focus({ preventScroll: true });
  pane?.parentElement?.scrollIntoView({ block: "nearest" });
  centreMark(pane);
}

function showClaim(index: number): void {
  const button = document.getElementById(`check-show-${index}`);
  button?.focus({ preventScroll: true });
  button?.closest("li")?.scrollIntoView({ block: "center" });
}

function centreMark(pane: HTMLElement | null): void {
  const mark = pane?.querySelector("mark");
  if (!pane || !mark) return;
  pane.scrollTop +=
    mark.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
}

export function Sources({ run }: { run: Run }) {
  const { seen, selected } = run;
  const finding = selected === null ? undefined : shown(run)[selected];
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => centreMark(pane.current), [finding]);
  const marksIn = (source: number): Mark[] =>
    [finding?.quotes ?? [], finding?.opposing ?? []]
      .flatMap((quotes, side) =>
        quotes
          .filter((quote) => quote.source === source)
          .flatMap(({ spans }) => spans.map((span) => ({ span, opposing: side > 0 }))),
      )
      .sort((one, other) => one.span[0] - other.span[0]);
  const number = selected === null ? null : run.list[selected]?.number;
  return (
    <div class="field check-source">
      <div class="row check-apart check-actions">
        <h2 id="check-source-title" class="label">
          {seen.length > 1 ? "Sources" : "Source"}
        </h2>
        {selected !== null && finding && (
          <>
            <span class="hint screen-only check-beside">Marked: the passage for claim {number}</span>
            <button type="button" class="screen-only check-back" onClick={() => showClaim(selected)}>
              ↑ Back to claim {number}
            </button>
          </>
        )}
      </div>
      <section
        ref={pane}
        id={PANE}
        class={`card scroll language tone-${finding ? STATUSES[finding.status].tone : "none"}`}
        tabIndex={0}
        aria-labelledby="check-source-title"
      >
        {seen.map((source, index) => (
          <Source key={index} source={source} marks={marksIn(index)} />
        ))}
      </section>
    </div>
  );
}

function Source({ source: { text, name }, marks }: { source: NamedText; marks: Mark[] }) {
  // A block a line, drawn once, so that moving the highlight lays out only the lines that it touches.
  const lines = useMemo(() => {
    let pages = 1;
    return Array.from(text.matchAll(LINES), ({ 0: line, index: start }) => {
      pages += line.split("\f").length - 1;
      const nextPage = line.includes("\f") && start + line.length < text.length ? pages : undefined;
      const draw = (within: Mark[]) => drawLine(line, start, within, nextPage);
      return { start, end: start + line.length, draw, plain: draw([]) };
    });
  }, [text]);
  return (
    <div>
      {name && <h3 class="check-source-name">{name}</h3>}
      {lines.map(({ start, end, draw, plain }) =>
        marks.some(({ span }) => span[0] < end && span[1] > start) ? draw(marks) : plain,
      )}
    </div>
  );
}

function drawLine(line: string, start: number, marks: Mark[], nextPage: number | undefined) {
  if (/\S.*\t|\t.*\t/.test(line)) {
    const cells = Array.from(
      line.trimEnd().matchAll(/(?:^|\t)([^\t]*)/g),
      ({ 0: all, 1: cell = "", index }) => (
        <span>{marked(cell, start + index + all.length - cell.length, marks)}</span>
      ),
    );
    return (
      <Fragment key={start}>
        <div class="check-row">{cells}</div>
        {/\n\s/.test(line) && <div data-next-page={nextPage}>{"\n"}</div>}
      </Fragment>
    );
  }
  const hashes = HEADING.exec(line)?.[0].length ?? 0;
  return (
    <div key={start} class={hashes ? "check-heading" : undefined} data-next-page={nextPage}>
      {marked(line.slice(hashes).replace(/\f.*/s, ""), start + hashes, marks)}
    </div>
  );
}

function marked(text: string, offset: number, marks: readonly Mark[]) {
  const parts: ComponentChild[] = [];
  let done = 0;
  for (const { span, opposing } of marks) {
    const start = Math.max(span[0] - offset, done);
    const end = Math.min(span[1] - offset, text.length);
    if (start >= end) continue;
    parts.push(
      text.slice(done, start),
      <mark class={opposing ? "tone-no" : undefined}>{text.slice(start, end)}</mark>,
    );
    done = end;
  }
  return [...parts, text.slice(done)];
}
