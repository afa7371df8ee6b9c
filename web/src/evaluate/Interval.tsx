/** An accuracy drawn as a dot on its interval, against the baseline. The table beside it has the numbers. */

import type { Figure } from "./api";
import { points } from "./words";

export interface Scale {
  ticks: number[];
  at: (share: number) => string;
}

export function scaleFor(figures: Figure[], others: (number | null)[] = []): Scale {
  const shares = [...figures.flatMap(({ low, high, baseline }) => [low, high, baseline]), ...others];
  const tenths = shares.filter((share) => share !== null).map((share) => share * 10);
  const low = Math.min(Math.floor(Math.min(...tenths)), 9);
  const span = Math.max(Math.ceil(Math.max(...tenths)) - low, 1);
  const ticks = Array.from({ length: span + 1 }, (_, step) => (low + step) / 10);
  return { ticks, at: (share) => `${((share * 10 - low) / span) * 100}%` };
}

export function Axis({ scale }: { scale: Scale }) {
  return (
    <div class="ev-axis" aria-hidden="true">
      {scale.ticks.map((tick) => (
        <span key={tick} style={{ left: scale.at(tick) }}>
          {Math.round(tick * 100)}
        </span>
      ))}
    </div>
  );
}

interface Props {
  scale: Scale;
  baseline: number;
  figure?: Figure;
  paper?: number | null;
}

export function Interval({ scale, baseline, figure, paper }: Props) {
  return (
    <div class="ev-interval" aria-hidden="true">
      {scale.ticks.map((tick) => (
        <i key={tick} class="ev-rule" style={{ left: scale.at(tick) }} />
      ))}
      <i class="ev-baseline" style={{ left: scale.at(baseline) }} />
      {figure && (
        <>
          <i
            class="ev-whisker"
            style={{ left: scale.at(figure.low ?? 0), right: `calc(100% - ${scale.at(figure.high ?? 1)})` }}
          />
          <i class="ev-dot" style={{ left: scale.at(figure.value) }} />
        </>
      )}
      {paper && <i class="ev-diamond" style={{ left: scale.at(paper) }} />}
    </div>
  );
}

export function Key({ paper }: { paper: boolean }) {
  return (
    <p class="ev-key hint" aria-hidden="true">
      <span>
        <i class="ev-dot" /> accuracy, with its 95% interval
      </span>
      {paper && (
        <span>
          <i class="ev-diamond" /> the paper’s figure
        </span>
      )}
      <span>
        <i class="ev-baseline" /> baseline
      </span>
    </p>
  );
}

export function Range({ figure: { low, high } }: { figure: Figure }) {
  if (low === null || high === null) return null;
  return (
    <small class="ev-range">
      <span class="visually-hidden">95% interval </span>
      {points(low)}–{points(high)}
    </small>
  );
}
