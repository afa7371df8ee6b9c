import { Mark, POINTS_TO, toneOf } from "../ui/Badge";
import type { Reason } from "./api";
import { lit } from "./words";

export function Reasons({ reasons, weights }: { reasons: Reason[]; weights?: boolean }) {
  const alight = lit.use();
  const most = Math.max(...reasons.map(({ weight }) => Math.abs(weight)));
  return (
    <ul class="reasons bare-list">
      {reasons.map(({ statement, supports, weight, words }) => (
        <li
          key={statement}
          class={`tone-${toneOf(supports)}${words.some((key) => alight.has(key)) ? " lit" : ""}`}
          data-words={words.join(" ")}
          tabIndex={words.length ? 0 : undefined}
        >
          <span title={POINTS_TO[supports]}>
            <Mark tone={toneOf(supports)} />
            <span class="visually-hidden">{POINTS_TO[supports]}: </span>
          </span>
          <span>{statement}</span>
          <span class="bar" title={`Weight ${weight}`}>
            <span style={{ width: `${(100 * Math.abs(weight)) / most}%` }} />
          </span>
          {weights && <span class="number">{Math.abs(weight).toFixed(1)}</span>}
        </li>
      ))}
    </ul>
  );
}
