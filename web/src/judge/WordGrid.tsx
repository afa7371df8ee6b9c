/** The frame of both faces of the alignment's grid: words along two edges, and cells that can be chosen. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Grid, Word } from "./api";
import { ems } from "./measure";
import { lit, wordProps } from "./words";

/** Row and column. */
export type Cell = [number, number];

/** The ribbons' blue. Only its opacity varies, so one image serves light and dark. */
const BLUE = [74, 123, 224];
const LABEL = 13;
const LONGEST_LABEL = 140;
const MOVES: Record<string, Cell> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

const rem = (pixels: number) => `${pixels / 16}rem`;

/** The pixels that a list of words needs along an edge. */
export const roomFor = (words: Word[]) =>
  Math.min(LONGEST_LABEL, 11 + LABEL * Math.max(...words.map(({ text }) => ems.get()(text))));

/** One pixel a cell, stretched by the browser, so that a large grid costs no more elements than a small. */
export function Cells({ grid, children }: { grid: Grid; children: ComponentChildren }) {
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

interface Props {
  label: string;
  rows: Word[];
  columns: Word[];
  /** The pixels that there are across, and the least that a cell takes. A wider grid scrolls. */
  width: number;
  least: number;
  cursor: Cell | null;
  /** Hears of a click, a tap or an arrow key. An arrow may name a cell just outside the grid. */
  onChoose: (cell: Cell) => void;
  onHover?: (cell: Cell) => void;
  children: ComponentChildren;
}

export function WordGrid({ label, rows, columns, width, least, cursor, onChoose, onHover, children }: Props) {
  ems.use();
  const alight = lit.use();
  const frame = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLSpanElement>(null);
  const [left, top] = [roomFor(rows), roomFor(columns)];
  const across = Math.max(least, Math.min(least + 30, (width - left - 1) / columns.length));
  const down = Math.max(17, Math.min(32, across, 480 / rows.length));

  // Only the grid scrolls to its cursor: the page stays where the visitor put it.
  useLayoutEffect(() => {
    const [box, cell] = [frame.current, marker.current];
    if (!box || !cell || !cursor) return;
    const keep = (scroll: number, start: number, size: number, edge: number, visible: number) =>
      Math.min(start, Math.max(scroll, edge + start + size - visible));
    const { offsetLeft, offsetTop } = cell.parentElement as HTMLElement;
    box.scrollLeft = keep(box.scrollLeft, cell.offsetLeft, cell.offsetWidth, offsetLeft, box.clientWidth);
    box.scrollTop = keep(box.scrollTop, cell.offsetTop, cell.offsetHeight, offsetTop, box.clientHeight);
  }, [cursor?.join()]);

  const under = (event: MouseEvent): Cell => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const within = (share: number, { length }: Word[]) =>
      Math.max(0, Math.min(length - 1, Math.floor(share * length)));
    return [
      within((event.clientY - box.top) / box.height, rows),
      within((event.clientX - box.left) / box.width, columns),
    ];
  };
  const move = (event: KeyboardEvent) => {
    const by = MOVES[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    onChoose(cursor ? [cursor[0] + by[0], cursor[1] + by[1]] : [0, 0]);
  };
  const labels = (words: Word[], current: number | undefined) =>
    words.map((word, place) => (
      <span key={word.key} {...wordProps(word, alight, place === current ? "current" : "")}>
        {word.text}
      </span>
    ));

  return (
    <div
      ref={frame}
      class="heat-frame scroll"
      tabIndex={0}
      role="application"
      aria-label={label}
      onKeyDown={move}
    >
      <div
        class="heat"
        style={{
          gridTemplateColumns: `${rem(left)} ${rem(across * columns.length)}`,
          gridTemplateRows: `${rem(top)} ${rem(down * rows.length)}`,
        }}
      >
        <div class="heat-corner" />
        <div class="heat-columns">{labels(columns, cursor?.[1])}</div>
        <div class="heat-rows">{labels(rows, cursor?.[0])}</div>
        <div
          class="heat-cells"
          aria-hidden="true"
          onClick={(event) => onChoose(under(event))}
          onPointerMove={(event) => event.pointerType === "mouse" && onHover?.(under(event))}
        >
          {children}
          {cursor && (
            <span
              ref={marker}
              class="heat-cursor"
              style={{
                top: rem(down * cursor[0]),
                left: rem(across * cursor[1]),
                width: rem(across),
                height: rem(down),
              }}
            />
          )}
        </div>
      </div>
    </div>
  );
}
