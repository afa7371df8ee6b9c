import { update } from "../link/route";
import { useStatus } from "../python/status";
import { CopyLink } from "../ui/CopyLink";
import type { Catalogue, Figures, Report, Selection } from "./api";
import { FileQuestions } from "./Choosers";
import { Confusion } from "./Confusion";
import { Curve } from "./Curve";
import { Export } from "./Export";
import { FILE } from "./file";
import { Histogram } from "./Histogram";
import { useJob } from "./job";
import { Paired } from "./Paired";
import { Pairs } from "./Pairs";
import { JobStatus, SlowOffer, Waiting } from "./Progress";
import { createQuery } from "./query";
import { Scoreboard, VerdictCounts } from "./Scoreboard";
import { Slices } from "./Slices";
import { focusOn, type State } from "./state";
import { count, entries, labelWords, pairs } from "./words";

const useFigures = createQuery("evaluate.figures");

interface Props {
  catalogue: Catalogue;
  state: State;
  title: string;
  credit?: string;
}

export function Results({ catalogue, state, title, credit }: Props) {
  const absent = useStatus().neural.state === "absent";
  const isSlow = (method?: string) => catalogue.methods.some(({ name, slow }) => slow && name === method);
  const turn = (method: string) => (isSlow(method) ? 2 : method === state.focus ? 0 : 1);
  const queue = state.methods
    .filter((method) => !(absent && isSlow(method)))
    .sort((a, b) => turn(a) - turn(b));
  const job = useJob(state.data, queue, queue.filter(isSlow));

  const methods = state.methods.filter((method) => job.finished.includes(method));
  const focused = methods.includes(state.focus);
  const focus = focused ? state.focus : methods[0];
  const selection = focus ? { data: state.data, methods, focus, cut: focused ? state.cut : null } : null;
  const { value, error, fresh } = useFigures(job.source, selection);
  const figures = selection && value;
  const name = state.data === FILE ? title : state.data;

  return (
    <>
      <section
        class="card stack"
        id="ev-results"
        aria-busy={job.phase === "running" || (!!selection && !fresh)}
      >
        <header class="ev-head">
          <div>
            <h2>{title}</h2>
            <p class="hint">{figures && describe(figures)}</p>
          </div>
          {selection && figures?.report && (
            <div class="row">
              {state.data !== FILE && <CopyLink />}
              <Export what="figures" name={name} args={selection} />
            </div>
          )}
        </header>
        {job.reading && <FileQuestions key={job.source} reading={job.reading} />}
        {figures && state.data === FILE && figures.notes.length > 0 && (
          <ul class="bare-list notice">
            {figures.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
        {selection && !figures && (error || job.phase !== "running") && <Waiting error={error} />}
        {figures?.report && <Scoreboard report={figures.report} figures={figures} state={state} />}
        {figures && !figures.report && <VerdictCounts figures={figures} state={state} />}
        <JobStatus job={job} state={state} slowIsNext={isSlow(queue[job.finished.length])} />
        {(figures || !queue.length) && <SlowOffer catalogue={catalogue} state={state} job={job} />}
      </section>
      {figures && (
        <Details figures={figures} state={state} selection={selection} source={job.source} name={name} />
      )}
      {credit && (
        <p class="hint">
          Data: {credit}. {figures?.notes.join(" ")}
        </p>
      )}
    </>
  );
}

function describe({ report, pairs: total }: Figures): string {
  if (!report) return `${pairs(total)} with no gold labels, so they are scored and not evaluated`;
  const labels = entries(report.gold).map(([label, size]) => `${count(size)} ${labelWords(label)}`);
  const unlabelled = total - (report.results[0]?.accuracy.pairs ?? total);
  if (unlabelled) labels.push(`${count(unlabelled)} unlabelled`);
  return `${pairs(total)}: ${labels.join(", ")}`;
}

interface DetailProps {
  figures: Figures;
  state: State;
  selection: Selection;
  source: string;
  name: string;
}

function Details({ figures, state, selection, source, name }: DetailProps) {
  const { report } = figures;
  const focused = selection.focus === state.focus;
  return (
    <>
      <header class="ev-head ev-closer">
        <h2>A closer look at {state.titleOf(state.focus)}</h2>
        {state.methods.length > 1 && (
          <fieldset class="row screen-only" aria-label="The method to look at">
            {state.methods.map((method) => (
              <button
                key={method}
                type="button"
                class="button"
                aria-pressed={method === state.focus}
                onClick={() => method !== state.focus && update(focusOn(method))}
              >
                {state.titleOf(method)}
              </button>
            ))}
          </fieldset>
        )}
      </header>
      {!focused && <p class="hint">{state.titleOf(state.focus)} has not judged these pairs yet.</p>}
      {focused && (
        <>
          {report ? (
            <Charts figures={figures} report={report} state={state} />
          ) : (
            figures.histogram && <Histogram histogram={figures.histogram} figures={figures} state={state} />
          )}
          <Pairs state={state} selection={selection} source={source} name={name} labelled={!!report} />
        </>
      )}
      <ul class="ev-signatures bare-list hint" aria-label="Signatures">
        {figures.signatures.map((signature) => (
          <li key={signature}>
            <code>{signature}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

function Charts({ figures, report, state }: { figures: Figures; report: Report; state: State }) {
  const result = report.results.find(({ method }) => method === figures.focus);
  if (!result) return null;
  const confusion = <Confusion result={result} title={state.titleOf(result.method)} />;
  const tables = (
    <div class="stack">
      <Paired report={report} focus={figures.focus} state={state} />
      <Slices report={report} state={state} />
    </div>
  );
  if (!figures.histogram) {
    return (
      <>
        <p class="hint">
          {state.titleOf(result.method)} gives verdicts and no graded score, so it has no threshold to move.
        </p>
        <div class="ev-grid ev-even ev-top">
          {confusion}
          {tables}
        </div>
      </>
    );
  }
  return (
    <>
      <div class="ev-grid">
        <Histogram histogram={figures.histogram} figures={figures} state={state} result={result} />
        {confusion}
      </div>
      <div class="ev-grid ev-trio">
        <Curve curve={figures.curve} result={result} />
        {tables}
      </div>
    </>
  );
}
