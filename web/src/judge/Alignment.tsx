/** The working of the paper's alignment: its table, its grid and its sum. */

import { useEffect, useRef, useState } from "preact/hooks";
import { getRoute } from "../link/route";
import { download } from "../ui/download";
import { decimal } from "../ui/format";
import { Icon } from "../ui/Icon";
import { useImport } from "../ui/useImport";
import { type AlignedPair, type Detail, exported, type Row, type Step, type Word } from "./api";
import { HeatMap, Overview } from "./HeatMap";
import { Scale } from "./Scale";
import { stepTo } from "./state";
import { lit, wordProps } from "./words";

const loadStepper = async () => (await import("./Stepper")).Stepper;

/** A longer run of gaps shares one row of the table. */
const LONGEST_RUN = 3;

/** The pair and the step, while the grid shows its second face. */
export type Stepping = { pair: AlignedPair; step: number } | undefined;

interface Props {
  detail: Detail;
  row: Row;
  stepping: Stepping;
}

export function AlignmentWorking({ detail, row, stepping }: Props) {
  const { steps, grid, overview } = detail;
  const Stepper = useImport(stepping && loadStepper).value;
  // A link to a step opens on it.
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stepping && getRoute().linked) place.current?.scrollIntoView();
  }, [getRoute().visit]);
  if (!steps || !grid) return null;
  return (
    <div class="working">
      <div ref={place} class={stepping ? "working-wide" : undefined}>
        <div class="row working-head">
          <h3>{stepping ? "Needleman-Wunsch" : "Word against word"}</h3>
          <button type="button" class="button" onClick={() => stepTo(stepping ? null : 0)}>
            {stepping ? "Show similarities" : "Step through"}
          </button>
        </div>
        {!stepping && overview && <Overview overview={overview} />}
        {stepping ? Stepper && <Stepper {...stepping} /> : <HeatMap {...{ detail, grid, steps }} />}
      </div>
      <div>
        <h3 class="row working-head">The paper’s table</h3>
        <Table detail={detail} steps={steps} />
        <p class="hint">Path: the unrounded similarities so far, less gap costs.</p>
      </div>
      <div class={stepping ? undefined : "working-wide"}>
        <h3 class={stepping && "row working-head"}>The sum</h3>
        <Sum detail={detail} />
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
            <th class="number">
              Sim<span class="wide-only">ilarity</span>
            </th>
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

function Sum({ detail }: { detail: Detail }) {
  const alight = lit.use();
  if (!detail.sum) return null;
  const { terms, total, mean } = detail.sum;
  const count = detail.hypothesis.length;
  return (
    <p class="sum">
      {detail.links.map((link, place) => {
        const keys = [detail.text[link.text].key, detail.hypothesis[link.hypothesis].key];
        return (
          <span key={keys[1]}>
            {place > 0 && " "}
            <span
              class={keys.some((key) => alight.has(key)) ? "word lit" : "word"}
              data-words={keys.join(" ")}
            >
              {terms[place]}
            </span>
          </span>
        );
      })}
      {detail.links.length > 0 && " = "}
      {total}
      <br />
      {total} ÷ {count} {count === 1 ? "word" : "words"} of the hypothesis = <strong>{mean}</strong>
    </p>
  );
}

const FORMS = [
  { form: "svg", title: "SVG", file: "alignment.svg", type: "image/svg+xml" },
  { form: "latex", title: "LaTeX", file: "alignment.tex", type: "application/x-tex" },
] as const;

export function Exports({ pair }: { pair: AlignedPair }) {
  return (
    <div class="row screen-only">
      {FORMS.map((kind) => (
        <Export key={kind.form} pair={pair} {...kind} />
      ))}
    </div>
  );
}

/** However often it is pressed while Python is away, it saves once, and only while its picture is showing. */
function Export({ pair, form, title, file, type }: { pair: AlignedPair } & (typeof FORMS)[number]) {
  const [asked, setAsked] = useState(false);
  const [error, setError] = useState("");
  useEffect(() => {
    if (!asked) return;
    const controller = new AbortController();
    setError("");
    exported(pair, form, controller.signal)
      .then((content) => download(file, content, type))
      .catch((problem: Error) => controller.signal.aborted || setError(problem.message))
      .then(() => setAsked(false));
    return () => controller.abort();
  }, [asked]);
  return (
    <>
      {error && <span role="alert">{error}</span>}
      <button type="button" class="button" aria-busy={asked} onClick={() => setAsked(true)}>
        <Icon name="download" />
        {asked ? `${title}: waiting for Python…` : title}
      </button>
    </>
  );
}
