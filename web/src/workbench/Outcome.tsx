/** A run's figures beside the built-in methods', in the Evaluate view's own parts. */

import { useLayoutEffect } from "preact/hooks";
import type { Catalogue, Comparison } from "../evaluate/api";
import { useJob } from "../evaluate/job";
import { Paired } from "../evaluate/Paired";
import { Pairs } from "../evaluate/Pairs";
import { JobStatus, Waiting } from "../evaluate/Progress";
import { createQuery } from "../evaluate/query";
import { Scoreboard } from "../evaluate/Scoreboard";
import { readState, type State, showPairs } from "../evaluate/state";
import { pairs, points } from "../evaluate/words";
import { changed, useRoute } from "../link/route";
import { createStore } from "../ui/store";
import { bench, type Scored } from "./run";

const YOURS = "yours";
const PREVIOUS = "previous";

const useRecord = createQuery("workbench.record");
const useFigures = createQuery("evaluate.figures");

/** The result in a few words for beside the Run button, since the figures may be out of sight. */
export const headline = createStore("");

interface Props {
  catalogue: Catalogue;
  data: string;
  code: string;
}

export function Outcome(props: Props) {
  const { latest, previous } = bench.use();
  if (latest?.data === props.data) return <Measured {...props} latest={latest} previous={previous} />;
  return <p class="hint">Run the code to see its accuracy beside that of the built-in methods.</p>;
}

function Measured({
  catalogue,
  data,
  code,
  latest,
  previous,
}: Props & { latest: Scored; previous?: Scored }) {
  const { params } = useRoute();
  const builtIn = readState(changed(params, { data, m: null, cut: null }), catalogue);
  const job = useJob(data, builtIn.methods);
  const source = `${job.source} ${latest.serial}`;
  const recorded = useRecord(source, { data, yours: latest.scores, previous: previous?.scores ?? null });

  const methods = [YOURS, ...(previous ? [PREVIOUS] : []), ...job.finished];
  const focus = methods.find((method) => method === params.get("focus")) ?? YOURS;
  const titleOf = (method: string) => recorded.value?.titles[method] ?? builtIn.titleOf(method);
  const state: State = { ...builtIn, methods, focus, titleOf };
  const selection = { data, methods, focus, cut: null };
  const { value: figures, error } = useFigures(source, recorded.value ? selection : null);
  const report = figures?.report;
  const entry = catalogue.datasets.find(({ name }) => name === data);

  const accuracy = report?.results[0]?.accuracy.value;
  const edit = report?.comparisons.find(({ first, second }) => first === YOURS && second === PREVIOUS);
  const change = edit ? `; won ${edit.only_first}, lost ${edit.only_second}` : "";
  const words = accuracy === undefined || latest.code !== code ? "" : `${points(accuracy)}% right${change}`;
  useLayoutEffect(() => {
    headline.set(words);
    return () => headline.set("");
  }, [words]);

  return (
    <>
      <section class="card stack" id="wb-results" data-run={report && latest.serial}>
        <header class="ev-head">
          <div>
            <h2>{entry?.title}</h2>
            <p class="hint">
              {recorded.value?.note} {latest.code !== code && "The code has changed since this run."}
            </p>
          </div>
        </header>
        {figures && report ? (
          <>
            <LastEdit edit={edit} />
            <Scoreboard report={report} figures={figures} state={state} />
          </>
        ) : (
          <Waiting error={recorded.error || error} />
        )}
        {report && <JobStatus job={job} state={state} slowIsNext={false} />}
      </section>
      {report && (
        <>
          <Paired report={report} focus={focus} state={state} />
          <Pairs state={state} selection={selection} source={source} name={data} labelled />
          <p class="hint">Data: {entry?.credit}.</p>
        </>
      )}
    </>
  );
}

function LastEdit({ edit }: { edit?: Comparison }) {
  if (!edit) return <p>Change the code and run it again, to see which pairs the edit wins and loses.</p>;
  const only = (words: string, right: string, wrong: string) => (
    <button type="button" class="ev-figure" onClick={() => showPairs([`right.${right}`, `wrong.${wrong}`])}>
      {words}
    </button>
  );
  return (
    <p class="wb-edit">
      The last edit {only(`won ${pairs(edit.only_first)}`, YOURS, PREVIOUS)} and{" "}
      {only(`lost ${pairs(edit.only_second)}`, PREVIOUS, YOURS)}.
    </p>
  );
}
