import type { Changes } from "../link/route";
import { Badge } from "../ui/Badge";
import type { Figures, Report, Result } from "./api";
import { Axis, Interval, Key, Range, scaleFor } from "./Interval";
import { Scroll } from "./Scroll";
import { focusOn, type State, showPairs } from "./state";
import { count, entries, labelTone, labelWords, pairs, points } from "./words";

interface Measure {
  key:
    | "accuracy"
    | "balanced_accuracy"
    | "three_way_accuracy"
    | "precision"
    | "recall"
    | "f1"
    | "average_precision";
  title: string;
  meaning: string;
  /** The pairs behind the figure; a filter that ends in a dot takes the method's name. */
  filter?: string;
}

const MEASURES: Measure[] = [
  { key: "accuracy", title: "Accuracy", meaning: "entailment or not", filter: "wrong." },
  { key: "three_way_accuracy", title: "Three-way", meaning: "accuracy", filter: "wrong-3way." },
  { key: "balanced_accuracy", title: "Balanced", meaning: "accuracy", filter: "wrong." },
  { key: "precision", title: "Precision", meaning: "of “entailment”", filter: "says.entailment" },
  { key: "recall", title: "Recall", meaning: "of entailments", filter: "gold.entailment" },
  { key: "f1", title: "F1", meaning: "of those two", filter: "wrong." },
  { key: "average_precision", title: "Average precision", meaning: "of the ranking" },
];

type List = (method: string, filter?: string) => void;

const about = (method: string, state: State): Changes => (method === state.focus ? {} : focusOn(method));

export function Scoreboard({ report, figures, state }: { report: Report; figures: Figures; state: State }) {
  const { results } = report;
  const baselineOf = ({ key }: Measure) => results.find((result) => result[key])?.[key]?.baseline;
  const measures = MEASURES.filter((measure) => baselineOf(measure) !== undefined);
  const scale = scaleFor(
    results.map(({ accuracy }) => accuracy),
    [report.paper],
  );
  const baseline = results[0]?.accuracy.baseline ?? 0;
  const labelled = figures.pairs === results[0]?.accuracy.pairs ? [] : ["labelled"];
  const list: List = (method, filter) =>
    showPairs([...(filter ? [filter.replace(/\.$/, `.${method}`)] : []), ...labelled], {
      ...about(method, state),
      sort: filter ? null : `-${method}`,
    });
  const plot = (result?: Result, paper?: number) => (
    <td class="ev-plot">
      <Interval scale={scale} baseline={baseline} figure={result?.accuracy} paper={paper} />
    </td>
  );
  return (
    <>
      <Scroll label="Figures for each method">
        <table class="table ev-board">
          <thead>
            <tr>
              <th scope="col">Method</th>
              {measures.map(({ key, title, meaning }) => (
                <>
                  <th key={key} scope="col" class="number">
                    {title}
                    <small class="ev-range">{meaning}</small>
                  </th>
                  {key === "accuracy" && (
                    <td class="ev-plot">
                      <Axis scale={scale} />
                    </td>
                  )}
                </>
              ))}
            </tr>
          </thead>
          <tbody>
            {results.map((result) => (
              <tr key={result.method} data-result={result.method}>
                <th scope="row">
                  {state.titleOf(result.method)}
                  {result.exposure && <small class="ev-caveat">{result.exposure}</small>}
                  {result.method === figures.focus && figures.cut !== figures.threshold && (
                    <small class="ev-caveat">threshold moved to {figures.cut}</small>
                  )}
                </th>
                {measures.map((measure) => {
                  const figure = result[measure.key];
                  return (
                    <>
                      <td key={measure.key} class="number" data-measure={measure.key}>
                        {figure ? (
                          <button
                            type="button"
                            class={`ev-figure ${measure.key === "accuracy" ? "ev-main" : ""}`}
                            onClick={() => list(result.method, measure.filter)}
                          >
                            {points(figure.value)}
                          </button>
                        ) : (
                          "–"
                        )}
                        {figure && <Range figure={figure} />}
                      </td>
                      {measure.key === "accuracy" && plot(result)}
                    </>
                  );
                })}
              </tr>
            ))}
            {report.paper !== null && (
              <tr class="ev-base">
                <th scope="row">The paper</th>
                <td class="number">{Math.round(report.paper * 100)}</td>
                {plot(undefined, report.paper)}
                <td colSpan={measures.length - 1}>
                  <span class="hint">For its alignment. It says precision, and may mean accuracy.</span>
                </td>
              </tr>
            )}
            <tr class="ev-base">
              <th scope="row">Baseline</th>
              {measures.map((measure) => (
                <>
                  <td key={measure.key} class="number">
                    {points(baselineOf(measure) ?? 0)}
                  </td>
                  {measure.key === "accuracy" && plot()}
                </>
              ))}
            </tr>
          </tbody>
        </table>
      </Scroll>
      <Key paper={report.paper !== null} />
      <p class="hint">
        <span class="ev-narrow">Slide the table sideways for precision, recall and more. </span>
        Percentages, with 95% intervals. Balanced accuracy gives entailments and the rest the same weight. For
        accuracy, the baseline always gives the commonest label; for the rest, it always says entailment.
        Choose a figure to see its pairs.
        {results.some(({ exposure }) => exposure) && " A method does better on pairs that it has met before."}
      </p>
      <Unjudged results={results} state={state} list={list} />
    </>
  );
}

/** The engine refuses much the same pairs whatever the method, so methods with the same count share a line. */
function Unjudged({ results, state, list }: { results: Result[]; state: State; list: List }) {
  const methods = new Map<number, string[]>();
  for (const { method, unjudged } of results) {
    const total = Object.values(unjudged).reduce((sum, size) => sum + size, 0);
    if (total) methods.set(total, [...(methods.get(total) ?? []), method]);
  }
  return [...methods].map(([total, names]) => (
    <p key={total} class="hint">
      {new Intl.ListFormat("en-GB").format(names.map(state.titleOf))} gave{" "}
      <button
        type="button"
        class="ev-figure"
        onClick={() => list(names.includes(state.focus) ? state.focus : (names[0] ?? ""), "says.no_verdict")}
      >
        no verdict on {pairs(total)}
      </button>
      , counted as wrong.
    </p>
  ));
}

/** Without gold labels, all that can be said is how often each verdict was given. */
export function VerdictCounts({ figures, state }: { figures: Figures; state: State }) {
  return (
    <dl class="ev-counts">
      {Object.entries(figures.verdicts).map(([method, counts]) => (
        <div key={method} data-result={method}>
          <dt>{state.titleOf(method)}</dt>
          {entries(counts).map(([said, size]) => (
            <dd key={said}>
              <Badge tone={labelTone(said)}>{labelWords(said)}</Badge>
              <button
                type="button"
                class="ev-figure"
                onClick={() => showPairs([`says.${said}`], about(method, state))}
              >
                {count(size)}
              </button>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
