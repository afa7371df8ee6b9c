/** The picture of `logic`: the proof, the arrows over the words, and the trees. */

import "./proof.css";
import type { ProofWord, Proof as Working } from "../python/types";
import { Fold } from "./Fold";
import { ems } from "./measure";

const WORD = 15;
const RELATION = 11;
/** Between one arc and the one that clears it. */
const RISE = 19;

export function Proof({ proof }: { proof: Working }) {
  const { heading, steps, missing, legend } = proof;
  const sides = [
    ["Text", proof.text],
    ["Hypothesis", proof.hypothesis],
  ] as const;
  return (
    <>
      <div class="proof">
        <h3>{heading}</h3>
        {steps.length > 0 && (
          <ol class="bare-list">
            {steps.map(({ number, pieces, rule }) => (
              <li key={number}>
                <span class="proof-number">{number}</span>
                <p class="language">
                  {pieces.map(({ text, changed }, at) => (changed ? <mark key={at}>{text}</mark> : text))}
                </p>
                <p class="hint">{rule}</p>
              </li>
            ))}
          </ol>
        )}
        {missing.map((reason) => (
          <p key={reason} class="proof-missing">
            <strong>Missing:</strong> {reason}
          </p>
        ))}
      </div>
      <div class="working">
        <div class="working-wide">
          <h3>Which way each word may move</h3>
          {sides.map(([side, sentences]) =>
            sentences.map((words, at) => <Arrows key={side + at} side={at ? "" : side} words={words} />),
          )}
          <p class="hint">{legend}</p>
        </div>
      </div>
      <Fold summary="The trees">
        <div class="working">
          <div class="working-wide">
            <h3>How the parser reads the sentences</h3>
            {sides.map(([side, sentences]) =>
              sentences.map((words, at) => (
                <Tree key={side + at} side={`${side}, tree ${at + 1}`} words={words} />
              )),
            )}
            <p class="hint">
              Each arrow leads from a word to one that depends on it (Universal Dependencies).
            </p>
          </div>
        </div>
      </Fold>
    </>
  );
}

function Arrows({ side, words }: { side: string; words: ProofWord[] }) {
  const causes = new Map<string, string[]>();
  for (const { word, arrow, cause } of words) {
    const why = `${arrow} because of “${cause}”`;
    if (arrow && cause) causes.set(why, [...(causes.get(why) ?? []), word]);
  }
  return (
    <div class="arrows">
      <span class="label">{side}</span>
      <p class="language">
        {words.map(({ word, arrow, direction }, at) => (
          <span key={at} class={`goes-${direction}`}>
            <span class="arrow" aria-hidden="true">
              {arrow}
            </span>
            {word}
            {direction && <span class="visually-hidden"> ({direction})</span>}{" "}
          </span>
        ))}
      </p>
      {causes.size > 0 && (
        <p class="hint">{Array.from(causes, ([why, moved]) => `${moved.join(", ")}: ${why}`).join(" · ")}</p>
      )}
    </div>
  );
}

/** Arcs over the words. A long sentence scrolls, since a tree cannot wrap. */
function Tree({ side, words }: { side: string; words: ProofWord[] }) {
  const measure = ems.use();
  let width = 0;
  const middles = words.map(({ word, relation, tag }) => {
    const room = Math.max(measure(word) * WORD, Math.max(measure(relation), measure(tag)) * RELATION) + 16;
    width += room;
    return width - room / 2;
  });
  const base = RISE * Math.max(1, ...words.map(({ height }) => height)) + 12;
  const said = words.map(({ word, head, relation }) =>
    head < 0 ? `${word} is the root` : `${word}: ${relation} of ${words[head].word}`,
  );
  return (
    <div class="tree scroll" tabIndex={0} role="img" aria-label={`${side}. ${said.join("; ")}`}>
      <svg viewBox={`0 0 ${width} ${base + 36}`} style={{ width: `${width / 16}rem` }} aria-hidden="true">
        {words.map(({ word, tag, head, relation, height }, at) => {
          const x = middles[at];
          const from = middles[head] + 4 * Math.sign(at - head);
          const top = base - RISE * height;
          const bend = 6 * Math.sign(x - from);
          return (
            <g key={at}>
              {head >= 0 && relation !== "punct" && (
                <>
                  <path
                    d={`M${from} ${base}V${top + 6}q0-6 ${bend}-6H${x - bend}q${bend} 0 ${bend} 6V${base}m-3-5l3 5 3-5`}
                  />
                  <text class="tree-relation" x={(x + from) / 2} y={top - 3} font-size={RELATION}>
                    {relation}
                  </text>
                </>
              )}
              <text
                class={head < 0 ? "tree-word tree-root" : "tree-word"}
                x={x}
                y={base + 16}
                font-size={WORD}
              >
                {word}
              </text>
              <text class="tree-tag" x={x} y={base + 31} font-size={RELATION}>
                {tag}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
