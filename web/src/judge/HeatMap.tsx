import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { decimal } from "../ui/format";
import type { Detail, Grid, Step } from "./api";
import { ems, useWidth } from "./measure";
import { light, lit, wordProps } from "./words";

/** The ribbons' blue. Only its opacity varies, so one image serves light and dark. */
const BLUE = [74, 123, 224];
const LABEL = 13;

/** One pixel a cell, stretched by the browser, so that a large grid costs no more elements than a small. */
function Cells({ grid, children }: { grid: Grid; children: ComponentChildren }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { rows, columns, cells } = grid;
  useLayoutEffect(() => {
    const image = new ImageData(columns, rows);
    const pixels = new Uint32Array(image.data.buffer);
    const colour = BLUE[0] | (BLUE[1] << 8) | (BLUE[2] << 16);
    for (let at = 0; at < cells.length; at++) pixels[at] = colour | ((Math.max(0, cells[at]) * 2.55) << 24);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [grid]);
  return (
    <>
      <canvas ref={canvas} width={columns} height={rows} />
      <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        {children}
      </svg>
    </>
  );
}

/** A step across skips a word of the text, a step down one of the hypothesis, and a diagonal pairs them. */
const pathOf = (steps: Step[]) =>
  `M0 0${steps.map(({ text, hypothesis }) => `l${+(text !== null)} ${+(hypothesis !== null)}`).join("")}`;

export function HeatMap({ detail, grid, steps }: { detail: Detail; grid: Grid; steps: Step[] }) {
  const [ref, width] = useWidth();
  const measure = ems.use();
  const alight = lit.use();
  const [pointed, setPointed] = useState<[number, number] | null>(null);
  const { text, hypothesis } = detail;
  const { rows, columns, cells } = grid;

  const room = (words: typeof text) =>
    Math.min(96, 10 + LABEL * Math.max(...words.map((w) => measure(w.text))));
  const down = Math.min(34, Math.max(20, width / columns), Math.max(1, 420 / rows));
  const left = down >= LABEL ? room(hypothesis) : 0;
  const across = Math.min(44, (width - left) / columns);
  const top = across >= LABEL ? room(text) : 0;
  const rem = (pixels: number) => `${pixels / 16}rem`;

  const point = (event: PointerEvent) => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const within = (share: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const column = within((event.clientX - box.left) / box.width, columns);
    const row = within((event.clientY - box.top) / box.height, rows);
    setPointed([column, row]);
    light([text[column].key, hypothesis[row].key]);
  };
  const labels = (words: typeof text) =>
    words.map((word) => (
      <span key={word.key} {...wordProps(word, alight)}>
        {word.text}
      </span>
    ));
  const [column, row] = pointed ?? [columns, rows];

  return (
    <div ref={ref}>
      <div
        class="heat"
        role="img"
        aria-label={`Heat map of ${columns} by ${rows} similarities, with the path that the table lists`}
        style={{
          gridTemplateColumns: `${rem(left)} minmax(0, ${rem(Math.max(0, across) * columns)})`,
          gridTemplateRows: `${rem(top)} ${rem(down * rows)}`,
        }}
      >
        {top > 0 && <div class="heat-columns">{labels(text)}</div>}
        {left > 0 && <div class="heat-rows">{labels(hypothesis)}</div>}
        <div class="heat-cells" onPointerMove={point} onPointerLeave={() => setPointed(null)}>
          <Cells grid={grid}>
            {text.map((w, x) => alight.has(w.key) && <rect key={w.key} x={x} width="1" height={rows} />)}
            {hypothesis.map(
              (w, y) => alight.has(w.key) && <rect key={w.key} y={y} width={columns} height="1" />,
            )}
            {top > 0 && <path class="heat-halo" d={pathOf(steps)} />}
            <path class={top > 0 ? undefined : "heat-fine"} d={pathOf(steps)} />
          </Cells>
        </div>
      </div>
      <p class="hint heat-reading">
        {column < columns && row < rows
          ? `${text[column].text} and ${hypothesis[row].text}: ${decimal(cells[row * columns + column] / 100)}`
          : "Stronger blue is more alike. A diagonal step pairs two words; a straight one is a gap."}
      </p>
    </div>
  );
}

export function Overview({ overview }: { overview: NonNullable<Detail["overview"]> }) {
  const caption = `All ${overview.words.toLocaleString("en-GB")} words of the text; the frame marks what was aligned.`;
  return (
    <div>
      <div class="heat-cells overview" role="img" aria-label="Heat map of the whole text">
        <Cells grid={overview}>
          {overview.passages.map(([start, end]) => (
            <path key={start} d={`M${start} 0H${end}V${overview.rows}H${start}Z`} />
          ))}
        </Cells>
      </div>
      <p class="hint">{caption}</p>
    </div>
  );
}
