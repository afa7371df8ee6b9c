import { useRef, useState } from "preact/hooks";
import { update } from "../link/route";
import { Badge } from "../ui/Badge";
import { decimal } from "../ui/format";
import type { Band, Distribution, Figures, Result } from "./api";
import { type State, showPairs } from "./state";
import { count, labelTone, labelWords, pairs, points } from "./words";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -1000,
  End: 1000,
};

interface Props {
  histogram: Distribution;
  figures: Figures;
  state: State;
  result?: Result;
}

export function Histogram({ histogram: { edges, ticks, step, rows }, figures, state, result }: Props) {
  const [low, high] = [edges[0] ?? 0, edges.at(-1) ?? 1];
  const within = (score: number) => Math.min(high, Math.max(low, score));
  const at = (score: number) => `${((within(score) - low) / (high - low)) * 100}%`;
  const decidesByThreshold = state.cut !== null || figures.threshold !== null;
  const cut = state.cut ?? figures.threshold ?? 0.5;
  const plot = useRef<HTMLDivElement>(null);

  const move = (score: number) => {
    const rounded = Number((Math.round(within(score) / step) * step).toPrecision(12));
    if (rounded !== state.cut) update({ cut: rounded, focus: state.focus, page: null });
  };
  const drag = (event: PointerEvent) => {
    const box = plot.current?.getBoundingClientRect();
    if (box && (event.currentTarget as Element).hasPointerCapture(event.pointerId)) {
      move(low + ((event.clientX - box.left) / box.width) * (high - low));
    }
  };
  const press = (event: KeyboardEvent) => {
    const steps = STEPS[event.key];
    if (!steps || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(cut + steps * step);
  };

  return (
    <section class="card stack">
      <header class="ev-head">
        <h3>{result ? "Scores by gold label" : "Scores"}</h3>
        {result && (
          <p class="ev-readout">
            Accuracy <strong>{points(result.accuracy.value)}</strong>
            <span class="hint"> baseline {points(result.accuracy.baseline)}</span>
          </p>
        )}
      </header>
      <div class="ev-histogram" ref={plot}>
        <div
          class={`ev-threshold ${decidesByThreshold ? "" : "ev-idle"}`}
          style={{ left: at(cut) }}
          role="slider"
          tabIndex={0}
          aria-label="Threshold"
          aria-valuemin={low}
          aria-valuemax={high}
          aria-valuenow={within(cut)}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={drag}
          onKeyDown={press}
        >
          <span>{decimal(cut)}</span>
        </div>
        {rows.map((band) => (
          <Bars key={band.gold} band={band} edges={edges} cut={cut} />
        ))}
        <div class="ev-axis" aria-hidden="true">
          {ticks.map((tick) => (
            <span key={tick} style={{ left: at(tick) }}>
              {String(tick).replace("-", "−")}
            </span>
          ))}
        </div>
      </div>
      <p class="ev-head hint">
        <span>
          {state.cut !== null
            ? "A threshold chosen by looking at these pairs flatters the method."
            : decidesByThreshold
              ? "A score above the line is entailment. Drag it, or use the arrow keys."
              : "The score is a probability, and the likeliest verdict wins. Drag the line to decide by threshold."}
          {rows.length > 1 && " Each row has its own scale."}
        </span>
        <button
          type="button"
          class="button"
          disabled={state.cut === null}
          onClick={() => update({ cut: null })}
        >
          Reset the threshold
        </button>
      </p>
    </section>
  );
}

/** One stop for the Tab key; the arrow keys go from bar to bar. */
function Bars({ band, edges, cut }: { band: Band; edges: number[]; cut: number }) {
  const { gold, counts } = band;
  const tallest = Math.max(...counts);
  const [visited, setVisited] = useState(-1);
  const stop = counts[visited] ? visited : counts.indexOf(tallest);
  const press = (event: KeyboardEvent) => {
    const bars = [...(event.currentTarget as Element).querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    bars[bars.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  };
  const side = (said: string, size: number, words: string) => (
    <button type="button" class="ev-figure" onClick={() => showPairs([`gold.${gold}`, `says.${said}`])}>
      {count(size)} {words}
    </button>
  );
  return (
    <div class={`ev-band tone-${labelTone(gold)}`}>
      <div class="ev-band-head">
        <span class="row">
          <Badge tone={labelTone(gold)}>{labelWords(gold)}</Badge>
          <span class="hint">mean {decimal(band.mean)}</span>
        </span>
        <span class="hint">
          {side("other", band.rejected, "rejected")} · {side("entailment", band.accepted, "accepted")}
        </span>
      </div>
      <div
        class="ev-bars"
        role="toolbar"
        aria-label={`Scores of ${labelWords(gold)} pairs`}
        onKeyDown={press}
      >
        {counts.map((size, bin) => {
          const [from, to] = [edges[bin] ?? 0, edges[bin + 1] ?? 1];
          const words = `${pairs(size)} from ${from} to ${to}`;
          const below = `${Math.min(1, Math.max(0, (cut - from) / (to - from))) * 100}%`;
          return size ? (
            <button
              key={from}
              type="button"
              aria-label={words}
              title={words}
              tabIndex={bin === stop ? 0 : -1}
              onFocus={() => setVisited(bin)}
              onClick={() => showPairs([`gold.${gold}`, `bin.${bin}`])}
            >
              <i style={{ height: `${(size / tallest) * 100}%`, "--below": below }} />
            </button>
          ) : (
            <span key={from} />
          );
        })}
      </div>
    </div>
  );
}
