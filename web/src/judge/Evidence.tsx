/** The working of the lecture's methods and of the neural one. */

import { Badge, SHORT_WORDS, toneOf } from "../ui/Badge";
import { decimal, percent } from "../ui/format";
import type { Detail, Method, Row } from "./api";
import { Reasons } from "./Reasons";
import { Scale } from "./Scale";
import { lit, wordProps } from "./words";

/** Words of the hypothesis, each with the words of the text that answer to it and how. */
function Matches({ detail, places, missing }: { detail: Detail; places: number[]; missing: string }) {
  const alight = lit.use();
  const links = new Map(detail.links.toReversed().map((link) => [link.hypothesis, link]));
  return (
    <div class="scroll steps" tabIndex={0} role="group" aria-label="Matches">
      <table class="table">
        <thead>
          <tr>
            <th>Hypothesis</th>
            <th>Text</th>
            <th>Match</th>
          </tr>
        </thead>
        <tbody>
          {places.map((place) => {
            const link = links.get(place);
            const [word, partner] = [detail.hypothesis[place], link && detail.text[link.text]];
            const same =
              partner?.text === word.text ? "the same word" : `similarity ${decimal(link?.similarity ?? 0)}`;
            return (
              <tr key={word.key}>
                <td class="language">
                  <span {...wordProps(word, alight)}>{word.text}</span>
                </td>
                <td class="language">
                  {partner && <span {...wordProps(partner, alight)}>{partner.text}</span>}
                </td>
                <td>{link ? link.relation || same : <strong>{missing}</strong>}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function Coverage({ detail, counted, row }: { detail: Detail; counted: number[]; row: Row }) {
  return (
    <div class="working no-vectors">
      <div>
        <h3>The words that count</h3>
        <Matches detail={detail} places={counted} missing="not covered" />
      </div>
      <div>
        <h3>The sum</h3>
        <p class="sum">
          {detail.links.length} of {counted.length} covered = <strong>{decimal(row.score ?? 0, 3)}</strong>
        </p>
        <Scale row={row} />
        <p class="hint">Stop words, such as “the” and “of”, are left out on both sides.</p>
      </div>
    </div>
  );
}

export function Weighing({ detail, method }: { detail: Detail; method: Method }) {
  return (
    <div class="working no-vectors">
      <div>
        <h3>Probabilities</h3>
        <ul class="chances bare-list">
          {detail.probabilities.map(({ verdict, value, chance }) => (
            <li key={verdict} class={`tone-${toneOf(verdict)}`}>
              <Badge tone={toneOf(verdict)}>{SHORT_WORDS[verdict]}</Badge>
              <span class="bar">
                <span style={{ width: percent(value) }} />
              </span>
              <span class="number">{chance}</span>
            </li>
          ))}
        </ul>
        {detail.reasons.length > 0 && (
          <>
            <h3>{method.reasonsTitle}</h3>
            <Reasons reasons={detail.reasons} weights />
          </>
        )}
      </div>
      {detail.links.length > 0 && (
        <div>
          <h3>{method.ownReasons ? "Links" : "Links from the aligner, not from the network"}</h3>
          <Matches detail={detail} places={[...detail.hypothesis.keys()]} missing="no link" />
        </div>
      )}
    </div>
  );
}
