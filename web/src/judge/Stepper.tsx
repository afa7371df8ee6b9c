/** The grid's second face: Needleman-Wunsch's table, filled a cell at a time and then walked back. */

import "./stepper.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { type AlignedPair, type Frame, frameOf } from "./api";
import { useWidth } from "./measure";
import { stepTo } from "./state";
import { type Cell, Cells, WordGrid } from "./WordGrid";

const PLAY_MS = 600;
/** Room for a total such as −0.01. */
const NARROWEST = 36;
const NO_WORDS = { text: "", key: "start" };

export function Stepper({ pair, step }: { pair: AlignedPair; step: number }) {
  const [shown, setShown] = useState<Frame | Error | null>(null);
  useEffect(() => {
    const controller = new AbortController();
    frameOf(pair, step, controller.signal).then(setShown, (error: Error) => {
      if (!controller.signal.aborted) setShown(error);
    });
    return () => controller.abort();
  }, [JSON.stringify(pair), step]);

  if (!shown || shown instanceof Error) {
    return <p class="picture-empty hint">{shown?.message ?? "Waiting for Python…"}</p>;
  }
  return <Player frame={shown} step={Math.min(step, shown.last)} />;
}

/** `step` is the one that was asked for, which may be ahead of the frame's. */
function Player({ frame, step }: { frame: Frame; step: number }) {
  const [ref, width] = useWidth();
  const [playing, setPlaying] = useState(false);
  const { text, hypothesis, last, path, ways } = frame;
  const go = (to: number) => {
    setPlaying(false);
    stepTo(Math.max(0, Math.min(last, to)));
  };
  const play = () => {
    if (!playing && step === last) stepTo(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (!playing || frame.step !== step) return;
    if (step === last) return setPlaying(false);
    const timer = setTimeout(() => stepTo(step + 1), PLAY_MS);
    return () => clearTimeout(timer);
  }, [playing, frame, step]);

  const centre = ([row, column]: Cell) => `${column + 0.5} ${row + 0.5}`;
  const marks = new Map<string, string>([
    ...ways.map(({ start, taken }) => [start.join(), taken ? "start taken" : "start"] as const),
    ...path.map((cell) => [cell.join(), "on-path"] as const),
  ]);
  const route = path.length ? path : [frame.cell];
  const lines = [route, ...ways.filter(({ taken }) => taken).map(({ start }) => [frame.cell, start])];

  return (
    <div class="stepper">
      <div class="stepper-controls row screen-only">
        <button type="button" class="button" aria-label="Reset" title="Reset" onClick={() => go(0)}>
          <Icon name="first" />
        </button>
        <button
          type="button"
          class="button"
          aria-label="Step back"
          title="Step back"
          onClick={() => go(step - 1)}
        >
          <Icon name="back" />
        </button>
        <button type="button" class="button primary" onClick={() => go(step + 1)}>
          Step
        </button>
        <button type="button" class="button" onClick={play}>
          <Icon name={playing ? "pause" : "play"} />
          {playing ? "Pause" : "Play"}
        </button>
        <button type="button" class="button" aria-label="Finish" title="Finish" onClick={() => go(last)}>
          <Icon name="last" />
        </button>
        <input
          type="range"
          aria-label="Step number"
          max={last}
          value={step}
          onInput={(event) => go(+event.currentTarget.value)}
        />
      </div>
      <div class="stepper-cell" aria-live={playing ? "off" : "polite"} aria-atomic="true">
        <p class="label">
          {frame.stage}: step {frame.step} of {last}
        </p>
        <p>{frame.caption}</p>
        <ul class="bare-list">
          {ways.map(({ action, sum, taken }) => (
            <li key={action} class={taken ? "taken" : undefined}>
              <span>{action}</span>
              <span class="number">
                {sum}
                {taken && <span class="visually-hidden"> (the best)</span>}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <div class="stepper-grid" ref={ref}>
        <WordGrid
          label="Totals. The arrow keys step from cell to cell."
          rows={[NO_WORDS, ...hypothesis]}
          columns={[NO_WORDS, ...text]}
          width={width}
          least={NARROWEST}
          cursor={frame.cell}
          onChoose={([row, column]) => go((Math.max(1, row) - 1) * text.length + column)}
        >
          <Cells grid={frame.shades}>
            {lines.map((cells, at) => (
              <path key={at} class="stepper-line" d={`M${cells.map(centre).join("L")}`} />
            ))}
          </Cells>
          <div class="stepper-totals" style={{ gridTemplateColumns: `repeat(${text.length + 1}, 1fr)` }}>
            {frame.totals.map((totals, row) =>
              totals.map((total, column) => (
                <span key={`${row},${column}`} class={marks.get(`${row},${column}`)}>
                  {total}
                </span>
              )),
            )}
          </div>
        </WordGrid>
      </div>
    </div>
  );
}
