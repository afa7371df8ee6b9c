import type { Figures, Result } from "./api";
import { points } from "./words";

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const x = (recall: number) => 44 + recall * 304;
const y = (precision: number) => 258 - precision * 248;

export function Curve({ curve, result }: { curve: Figures["curve"]; result: Result }) {
  const { average_precision: average, precision, recall, calibration_error: calibration } = result;
  if (!average) return null;
  const summary = `Average precision ${points(average.value)}, against ${points(average.baseline)} by chance.`;
  return (
    <section class="card stack">
      <h3>Precision against recall</h3>
      <svg
        class="ev-curve"
        viewBox="0 0 360 298"
        role="img"
        aria-label={`Precision-recall curve. ${summary}`}
      >
        {TICKS.map((tick) => (
          <g key={tick}>
            <path class="ev-gridline" d={`M${x(0)} ${y(tick)}H${x(1)}M${x(tick)} ${y(0)}V${y(1)}`} />
            <text x={x(0) - 7} y={y(tick) + 4} text-anchor="end">
              {tick * 100}
            </text>
            <text x={x(tick)} y={y(0) + 16} text-anchor="middle">
              {tick * 100}
            </text>
          </g>
        ))}
        <text x={x(0.5)} y={294} text-anchor="middle">
          Recall
        </text>
        <text transform={`translate(11 ${y(0.5)}) rotate(-90)`} text-anchor="middle">
          Precision
        </text>
        <path class="ev-chance" d={`M${x(0)} ${y(average.baseline)}H${x(1)}`} />
        <text x={x(0.99)} y={y(average.baseline) + (average.baseline > 0.1 ? 17 : -9)} text-anchor="end">
          baseline
        </text>
        <polyline points={curve.map((point) => `${x(point[0])},${y(point[1])}`).join(" ")} />
        {precision && recall && <circle cx={x(recall.value)} cy={y(precision.value)} r={5.5} />}
      </svg>
      <p class="hint">
        Every threshold is a point on the line, and the dot is the present verdicts. {summary}
        {calibration !== null && ` The probabilities have a calibration error of ${calibration.toFixed(3)}.`}
      </p>
    </section>
  );
}
