/** The working of the paper's alignment: its table, its grid and its sum. */

import { useState } from "preact/hooks";
import { download } from "../ui/download";
import { decimal } from "../ui/format";
import { Icon } from "../ui/Icon";
import { type Detail, exported, type Question, type Row, type Step, type Word } from "./api";
import { HeatMap, Overview } from "./HeatMap";
import { Scale } from "./Scale";
import { lit, wordProps } from "./words";

/** A longer run of gaps shares one row of the table. */
const LONGEST_RUN = 3;

export function AlignmentWorking({ detail, row }: { detail: Detail; row: Row }) {
  const { steps, grid, overview } = detail;
  if (!steps || !grid) return null;
  return (
    <div class="working">
      <div>
        <h3>The paper’s table</h3>
        <Table detail={detail} steps={steps} />
        <p class="hint">Path: the similarities so far, less the cost of gaps.</p>
      </div>
      <div>
        <h3>Every word against every word</h3>
        {overview && <Overview overview={overview} />}
        <HeatMap detail={detail} grid={grid} steps={steps} />
      </div>
      <div class="working-wide">
        <h3>The sum</h3>
        <Sum detail={detail} row={row} />
        <Scale row={row} />
      </div>
    </div>
  );
}

function runsOf(steps: Step[]): Step[][] {
  const runs: Step[][] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    const same = last && step.similarity === null && last[0].similarity === null;
    if (same && (last[0].text === null) === (step.text === null)) last.push(step);
    else runs.push([step]);
  }
  return runs.flatMap((run) => (run.length > LONGEST_RUN ? [run] : run.map((step) => [step])));
}

function Table({ detail, steps }: { detail: Detail; steps: Step[] }) {
  const alight = lit.use();
  const word = (one: Word) => <span {...wordProps(one, alight)}>{one.text}</span>;
  const cell = (words: Word[], places: (number | null)[]) =>
    places[0] === null ? (
      <td class="hint">gap</td>
    ) : (
      <td class="language">
        {word(words[places[0]])}
        {places.length > 1 && (
          <>
            … {word(words[places[0] + places.length - 1])} <span class="tag">{places.length} words</span>
          </>
        )}
      </td>
    );
  return (
    <div class="scroll steps" tabIndex={0} role="group" aria-label="The paper’s table">
      <table class="table">
        <thead>
          <tr>
            <th>Text</th>
            <th>Hypothesis</th>
            <th class="number">Similarity</th>
            <th class="number">Path</th>
          </tr>
        </thead>
        <tbody>
          {runsOf(steps).map((run) => (
            <tr key={`${run[0].text} ${run[0].hypothesis}`}>
              {cell(
                detail.text,
                run.map((step) => step.text),
              )}
              {cell(
                detail.hypothesis,
                run.map((step) => step.hypothesis),
              )}
              <td class="number">{run[0].similarity === null ? "" : decimal(run[0].similarity)}</td>
              <td class="number hint">{decimal(run[0].running)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Sum({ detail, row }: { detail: Detail; row: Row }) {
  const alight = lit.use();
  const count = detail.hypothesis.length;
  const total = decimal(detail.total ?? 0);
  return (
    <p class="sum">
      {detail.links.map((link, place) => {
        const keys = [detail.text[link.text].key, detail.hypothesis[link.hypothesis].key];
        return (
          <span key={keys[1]}>
            {place > 0 && " + "}
            <span
              class={keys.some((key) => alight.has(key)) ? "word lit" : "word"}
              data-words={keys.join(" ")}
            >
              {decimal(link.similarity)}
            </span>
          </span>
        );
      })}
      {detail.links.length > 0 && " = "}
      {total}
      <br />
      {total} ÷ {count} {count === 1 ? "word" : "words"} of the hypothesis ={" "}
      <strong>{decimal(row.score ?? 0, 3)}</strong>
    </p>
  );
}

export function Exports({ question }: { question: Question }) {
  const [error, setError] = useState("");
  const save = (form: "svg" | "latex", name: string, type: string) => {
    setError("");
    exported(form, question).then(
      (content) => download(name, content, type),
      (problem: Error) => setError(problem.message),
    );
  };
  return (
    <div class="row screen-only">
      {error && <span role="alert">{error}</span>}
      <button type="button" class="button" onClick={() => save("svg", "alignment.svg", "image/svg+xml")}>
        <Icon name="download" />
        SVG
      </button>
      <button
        type="button"
        class="button"
        onClick={() => save("latex", "alignment.tex", "application/x-tex")}
      >
        <Icon name="download" />
        LaTeX
      </button>
    </div>
  );
}
