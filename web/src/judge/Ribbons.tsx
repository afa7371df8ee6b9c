import { useMemo } from "preact/hooks";
import { toneOf } from "../ui/Badge";
import { decimal } from "../ui/format";
import type { Detail, Link, Word } from "./api";
import { layOut, type Placed } from "./layout";
import { ems, useWidth } from "./measure";
import { focusableProps, lit, wordProps } from "./words";

/** `numbered` ribbons show their similarity, and words show what kind of vector they have. */
export function Ribbons({ detail, numbered }: { detail: Detail; numbered: boolean }) {
  const [ref, width] = useWidth();
  const measure = ems.use();
  const drawn = useMemo(() => width > 0 && arrange(detail, width, measure), [detail, width, measure]);
  return (
    <div ref={ref} class={numbered ? "ribbons" : "ribbons no-vectors"}>
      {drawn && <Drawing {...{ detail, width, drawn, numbered }} />}
    </div>
  );
}

function arrange(detail: Detail, width: number, measure: (word: string) => number) {
  const longest = (size: number) =>
    Math.max(
      ...[detail.text, detail.hypothesis].map((row) =>
        row.reduce((n, w) => n + (measure(w.text) + 0.55) * size, 0),
      ),
    );
  // The largest type that keeps the picture on one line; failing that, a size that is still easy to read.
  const size = [22, 20, 18, 16, 15].find((one) => longest(one) <= width) ?? (width < 500 ? 15 : 17);
  const widths = (row: Word[]) =>
    row.map(({ text }) => Math.min(width, Math.max(measure(text), 0.9) * size + 0.5 * size));
  const best: (Link | undefined)[] = detail.hypothesis.map(() => undefined);
  for (const link of detail.links) {
    if (link.similarity > (best[link.hypothesis]?.similarity ?? -2)) best[link.hypothesis] = link;
  }
  const above = widths(detail.text);
  const below = widths(detail.hypothesis);
  const layout = layOut(
    above,
    below,
    best.map((link) => link?.text ?? null),
    width,
  );

  const row = size * 1.55;
  const span = layout.lines.length > 1 ? 44 : 72;
  let height = 0;
  const tops = layout.lines.map(({ text, hypothesis }, line) => {
    const both = text.length > 0 && hypothesis.length > 0;
    const top = { text: height, hypothesis: both ? height + row + span : height };
    height = top.hypothesis + row + (hypothesis.length && line < layout.lines.length - 1 ? 14 : 2);
    return top;
  });
  return { size, row, span, height, tops, layout, above, below };
}

interface Props {
  detail: Detail;
  width: number;
  drawn: ReturnType<typeof arrange>;
  numbered: boolean;
}

function Drawing({ detail, width, drawn, numbered }: Props) {
  const alight = lit.use();
  const { size, row, span, height, tops, layout, above, below } = drawn;

  const ribbon = (link: Link) => {
    const [from, to] = [layout.text[link.text], layout.hypothesis[link.hypothesis]];
    if (from.line !== to.line) return null;
    const keys = [detail.text[link.text].key, detail.hypothesis[link.hypothesis].key];
    const clash = keys.every((key) => detail.objections[key] === "contradiction");
    const strength = Math.max(0, link.similarity);
    const half = 0.6 + strength * Math.min(17, above[link.text] / 2 - 2, below[link.hypothesis] / 2 - 2);
    const top = tops[from.line].text + row;
    const middle = top + span / 2;
    const edge = (x1: number, y1: number, x2: number, y2: number) =>
      `${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}`;
    const down = edge(from.x - half, top, to.x - half, top + span);
    const up = edge(to.x + half, top + span, from.x + half, top);
    return (
      <g
        key={keys.join()}
        class={`ribbon${clash ? " clash" : ""}${keys.some((key) => alight.has(key)) ? " lit" : ""}`}
        data-words={keys.join(" ")}
      >
        {link.relation && <title>{link.relation}</title>}
        <path d={`M${down}L${up}Z`} fill-opacity={0.22 + 0.3 * strength} />
        {clash && (
          <text x={(from.x + to.x) / 2} y={middle + 6}>
            ×
          </text>
        )}
        {numbered && (
          <text x={(from.x + to.x) / 2} y={middle + 4}>
            {link.similarity === 1 ? "1" : decimal(link.similarity)}
          </text>
        )}
      </g>
    );
  };

  const words = (side: "text" | "hypothesis", widths: number[]) => {
    const other = side === "text" ? "hypothesis" : "text";
    const links = new Map(detail.links.map((link) => [link[side], link]));
    return detail[side].map((word, place) => {
      const { x, line }: Placed = layout[side][place];
      const link = links.get(place);
      const how = link && (link.relation || `similarity ${decimal(link.similarity)}`);
      const about = link ? `linked to ${detail[other][link[other]].text}, ${how}` : "no link";
      const half = widths[place] / 2 - 1.5;
      const objection = detail.objections[word.key];
      const kind = objection ? `objection tone-${toneOf(objection)}` : link ? "" : "gap";
      const facing = layout.lines[line][other].length > 0;
      return (
        <g
          key={word.key}
          transform={`translate(${x} ${tops[line][side]})`}
          {...wordProps(word, alight, kind)}
          {...focusableProps(word, place, `${word.text}, ${about}`)}
        >
          <rect x={-half} width={2 * half} height={row} rx="5" />
          <text y={row * 0.71}>{word.text}</text>
          {numbered && word.vector && <path class="vector" d={`M${3 - half} ${row * 0.86}H${half - 3}`} />}
          {!link && facing && <circle cy={side === "text" ? row + 6 : -6} r="2.5" />}
        </g>
      );
    });
  };

  return (
    <svg viewBox={`0 0 ${width} ${height}`} font-size={size} role="group" aria-label="Linked words">
      <g aria-hidden="true">{detail.links.map(ribbon)}</g>
      <g class="text-row" role="group" aria-label="Upper row">
        {words("text", above)}
      </g>
      <g class="hypothesis-row" role="group" aria-label="Lower row">
        {words("hypothesis", below)}
      </g>
    </svg>
  );
}

export function Legend({ detail, numbered }: { detail: Detail; numbered: boolean }) {
  const has = (vector: Word["vector"]) =>
    numbered && [...detail.text, ...detail.hypothesis].some((word) => word.vector === vector);
  return (
    <ul class="legend bare-list">
      {detail.links.length > 0 && (
        <>
          <li>Text above, hypothesis below{numbered && "; wider is more alike"}</li>
          <li>○ {numbered ? "gap" : "no link"}</li>
        </>
      )}
      {Object.keys(detail.objections).length > 0 && <li>Framed words count against it</li>}
      {has("none") && <li class="vector-none">no vector</li>}
      {has("estimated") && <li class="vector-estimated">estimated vector, not Google’s</li>}
      <li class="screen-only">Choose a word for its neighbours</li>
    </ul>
  );
}
