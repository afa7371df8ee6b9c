import { useEffect, useMemo } from "preact/hooks";
import { Waiting } from "../evaluate/Progress";
import { createQuery } from "../evaluate/query";
import { count, pairs } from "../evaluate/words";
import { getRoute, reject, update, useRoute } from "../link/route";
import { call } from "../python/client";
import { site } from "../python/site";
import { CopyLink } from "../ui/CopyLink";
import { Draft } from "../ui/Draft";
import { download } from "../ui/download";
import { Editor } from "./Editor";
import { Examples } from "./Examples";
import { headline, Outcome } from "./Outcome";
import { Reference } from "./Reference";
import { bench, closeSandbox, isBusy, run, warmUp } from "./run";
import { STARTERS } from "./starters";
import "../evaluate/evaluate.css";
import "../evaluate/charts.css";
import "./workbench.css";

const USUAL_DATA = "rte3-dev";
/** Whoever opens a link has no run yet whose pairs could be listed. */
const WITHOUT_THE_LIST = { focus: null, list: null, q: null, sort: null, page: null };

const useCatalogue = createQuery("evaluate.catalogue");

function read(params: URLSearchParams) {
  const starter = STARTERS.find(({ name }) => name === (params.get("starter") ?? STARTERS[0].name));
  const data = site.datasets.find((name) => name === (params.get("data") ?? USUAL_DATA));
  return {
    code: params.get("code") ?? (starter ?? STARTERS[0]).code,
    data: data ?? USUAL_DATA,
    senseless: [...(starter ? [] : ["starter"]), ...(data ? [] : ["data"])],
  };
}

function runNow(): void {
  const { code, data } = read(getRoute().params);
  void run(code, data);
}

export function WorkbenchView() {
  const { params, visit } = useRoute();
  const { code, data, senseless } = read(params);
  const { value: catalogue, error } = useCatalogue("catalogue", {});
  const state = bench.use();
  // Only a link puts code in the address.
  const fromLink = useMemo(() => params.has("code") && /[#&](code|z)=/.test(location.hash), [visit]);

  // Each visit has a sandbox of its own, so that one link's code never meets another's, or the user's.
  useEffect(() => {
    if (senseless.length) reject(senseless);
    warmUp(data);
    return closeSandbox;
  }, [visit]);

  const restart = () => {
    closeSandbox();
    warmUp(data);
  };
  const startFrom = (starter: string) => {
    if (params.has("code")) restart();
    update({ starter, code: null }, { push: true });
  };
  const save = async () =>
    download("my_method.py", await call("workbench.script", { code, data }), "text/x-python");

  return (
    <div class="ev stack">
      <div class="view-head">
        <h1>Workbench</h1>
        <p>Write a method of your own in Python, and see which pairs each change wins and loses.</p>
      </div>
      <Draft />
      {fromLink && params.has("code") && state.code !== code && (
        <p class="notice" id="wb-stranger">
          This code came with a link. It runs only when you press Run, with no network and no way to your
          other texts and files.
        </p>
      )}
      <div class="wb-columns">
        <section class="card stack" aria-label="Your method">
          <div class="row wb-choices">
            <label class="field">
              <span class="label">Start from</span>
              <select
                value={STARTERS.find((starter) => starter.code === code)?.name ?? ""}
                onChange={(event) => startFrom(event.currentTarget.value)}
              >
                <option value="" disabled hidden>
                  Edited code
                </option>
                {STARTERS.map(({ name, title }) => (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              <span class="label">Data</span>
              <select
                value={data}
                onChange={(event) => update({ data: event.currentTarget.value, list: null, page: null })}
              >
                {catalogue?.datasets
                  .filter(({ name }) => site.datasets.includes(name))
                  .map(({ name, title }) => (
                    <option key={name} value={name}>
                      {title}
                    </option>
                  ))}
              </select>
            </label>
          </div>
          <Editor
            code={code}
            notes={state.notes}
            noted={state.code}
            onChange={(edited) => update({ code: edited })}
            onRun={runNow}
          />
          <div class="row">
            <button type="button" class="button primary" aria-disabled={isBusy(state)} onClick={runNow}>
              Run
            </button>
            <button type="button" class="button" disabled={!isBusy(state)} onClick={restart}>
              Stop
            </button>
            <Status />
            <button type="button" class="button" onClick={save}>
              Download .py
            </button>
            <CopyLink keys={WITHOUT_THE_LIST} />
          </div>
          <Trouble code={code} />
        </section>
        <div class="stack">
          <Examples code={code} />
          <Reference />
        </div>
      </div>
      {catalogue ? <Outcome catalogue={catalogue} data={data} code={code} /> : <Waiting error={error} />}
    </div>
  );
}

function Status() {
  const { phase, progress } = bench.use();
  const idle = headline.use();
  const words = { idle, starting: "Starting Python…", running: "Running…", stopped: "Stopped." }[phase];
  return (
    <span class="hint wb-status" data-phase={phase}>
      <span role="status">{words}</span>
      {phase === "running" && progress && ` ${count(progress.done)} of ${pairs(progress.total)}`}
    </span>
  );
}

function Trouble({ code }: { code: string }) {
  const { notes, error, code: ran } = bench.use();
  const failure = notes.find(({ kind }) => kind === "failure");
  if (ran !== code || !(error || failure)) return null;
  return (
    <p class="notice error" role="alert">
      {error ?? `The code failed at line ${failure?.line}.`}
      <span class="visually-hidden"> {failure?.text}</span>
    </p>
  );
}
