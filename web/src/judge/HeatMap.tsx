import { useMemo, useState } from "preact/hooks";
import { decimal } from "../ui/format";
import type { Detail, Grid, Step } from "./api";
import { ems, useWidth } from "./measure";
import { type Cell, Cells, roomFor, WordGrid } from "./WordGrid";
import { light } from "./words";

/** A narrower column has no room for its word. */
const NARROWEST = 14;

function transposed({ rows, columns, cells }: Grid): Grid {
  const turned = cells.map((_, at) => cells[(at % rows) * columns + Math.floor(at / rows)]);
  return { rows: columns, columns: rows, cells: turned };
}

export function HeatMap({ detail, grid, steps }: { detail: Detail; grid: Grid; steps: Step[] }) {
  const [ref, width] = useWidth();
  ems.use();
  const [chosen, setChosen] = useState<Cell | null>(null);
  const { text, hypothesis } = detail;
  // A text that is too long to run across the page runs down it.
  const turned = text.length > hypothesis.length && roomFor(hypothesis) + NARROWEST * text.length >= width;
  const [rows, columns] = turned ? [text, hypothesis] : [hypothesis, text];
  const shown = useMemo(() => (turned ? transposed(grid) : grid), [grid, turned]);

  const holds = ([row, column]: Cell) => row in rows && column in columns;
  const cursor = chosen && holds(chosen) ? chosen : null;
  const choose = (cell: Cell) => {
    if (!holds(cell)) return;
    setChosen(cell);
    light([rows[cell[0]].key, columns[cell[1]].key]);
  };
  const reading = ([row, column]: Cell) => {
    const [upper, lower] = turned ? [rows[row], columns[column]] : [columns[column], rows[row]];
    return `${upper.text} and ${lower.text}: ${decimal(shown.cells[row * shown.columns + column] / 100)}`;
  };
  // A straight step skips a word, and a diagonal one pairs two.
  const moves = steps.map((step) => [+(step.text !== null), +(step.hypothesis !== null)]);
  const path = `M0 0${moves.map((move) => `l${turned ? move.reverse() : move}`).join("")}`;

  return (
    <div ref={ref}>
      {width > 0 && (
        <WordGrid
          label="Similarities. The arrow keys move from cell to cell."
          {...{ rows, columns, width, cursor }}
          least={NARROWEST}
          onChoose={choose}
          onHover={choose}
        >
          <Cells grid={shown}>
            <path class="heat-halo" d={path} />
            <path d={path} />
          </Cells>
        </WordGrid>
      )}
      <p class="heat-reading" aria-live="polite">
        {cursor ? <strong>{reading(cursor)}</strong> : <span class="hint">Choose a cell for its value.</span>}
      </p>
      <p class="hint">
        Stronger blue is more alike. A diagonal step pairs two words; a straight one is a gap.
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
