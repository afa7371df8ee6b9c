import { Badge, toneOf } from "../ui/Badge";
import { compared } from "../ui/format";
import type { Row } from "./api";

const along = (value: number) => `${100 * Math.max(0, Math.min(1, value))}%`;

/** A score against what decided it: the threshold, or its rank among its rivals. */
export function Scale({ row: { score, threshold, verdict, summary, rank } }: { row: Row }) {
  if (score === null) return null;
  const [shown, bar] = compared(score, threshold ?? score, 3);
  const standing =
    threshold === null
      ? `is number ${rank} in the ranking of the hypotheses`
      : `is ${verdict === "entailment" ? "above" : "not above"} the threshold of ${bar}`;
  return (
    <div class="scale">
      <div class="scale-track" aria-hidden="true">
        <span class="scale-score" style={{ width: along(score) }} />
        {threshold !== null && <span class="scale-threshold" style={{ left: along(threshold) }} />}
      </div>
      <p class="row">
        {shown} {standing}: <Badge tone={toneOf(verdict)}>{summary}</Badge>
      </p>
    </div>
  );
}
