/** The picture of the bag of words: two mean vectors, and each word's share of their cosine. */

import { decimal } from "../ui/format";
import type { Detail, Row } from "./api";
import { focusableProps, lit, wordProps } from "./words";

const RADIUS = 150;

function tip(cosine: number, radius = RADIUS): [number, number] {
  const x = Math.max(-1, Math.min(1, cosine));
  return [x * radius, -Math.sqrt(1 - x * x) * radius];
}

export function Angle({ detail, shares, row }: { detail: Detail; shares: number[]; row: Row }) {
  const alight = lit.use();
  const score = row.score ?? 0;
  const degrees = Math.round((Math.acos(Math.max(-1, Math.min(1, score))) * 180) / Math.PI);
  const [x, y] = tip(score);
  const left = Math.min(0, x, (row.threshold ?? 0) * RADIUS) - 10;
  const most = Math.max(...shares, 0.01);
  const arc = (cosine: number, radius: number) =>
    `${radius} 0A${radius} ${radius} 0 0 0 ${tip(cosine, radius)}`;
  return (
    <div class="angle">
      <svg
        viewBox={`${left} -175 ${250 - left} 200`}
        role="img"
        aria-label={`The mean vectors are ${degrees} degrees apart`}
      >
        {row.threshold !== null && (
          <>
            <path class="angle-within" d={`M0 0L${arc(row.threshold, RADIUS)}Z`} />
            <text class="angle-note" x="0" y="20">
              shaded: within the threshold
            </text>
          </>
        )}
        <path class="angle-arc" d={`M${arc(score, 52)}`} />
        <path class="angle-text" d={`M0 0H${RADIUS}m-8-5l8 5-8 5`} />
        <path class="angle-hypothesis" d={`M0 0H${RADIUS}m-8-5l8 5-8 5`} transform={`rotate(${-degrees})`} />
        <text x={RADIUS + 8} y={degrees < 8 ? 12 : 5}>
          text
        </text>
        <text x={x + 8} y={y - 4}>
          hypothesis
        </text>
        <text class="angle-note" x={tip(score, 60)[0] - 26} y={tip(score, 60)[1] - 8}>
          {degrees}°
        </text>
      </svg>
      <div class="stack">
        <div class="field">
          <h3 class="label">The text’s words, averaged</h3>
          <p class="bag language">
            {detail.text.map((word, place) => (
              <span key={word.key} {...wordProps(word, alight)} {...focusableProps(word, place)}>
                {word.text}
              </span>
            ))}
          </p>
        </div>
        <div class="field">
          <h3 class="label">What each word of the hypothesis adds to the cosine</h3>
          <p class="bag shares">
            {detail.hypothesis.map((word, place) => (
              <span
                key={word.key}
                {...wordProps(word, alight)}
                {...focusableProps(word, place, `${word.text} ${decimal(shares[place])}`)}
              >
                <span class="share" style={{ height: `${(2.2 * Math.max(0, shares[place])) / most}rem` }} />
                <span class={word.vector ? `language vector-${word.vector}` : "language"}>{word.text}</span>{" "}
                <span class="hint">{decimal(shares[place])}</span>
              </span>
            ))}
          </p>
        </div>
      </div>
    </div>
  );
}
