import { update } from "../link/route";
import { loadNeural } from "../python/client";
import { type Status, useStatus } from "../python/status";
import { megabytes } from "../ui/format";
import type { Catalogue } from "./api";
import { FILE } from "./file";
import { askForSlow, isUnfetched, type Job } from "./job";
import { createQuery } from "./query";
import type { State } from "./state";
import { FileButton } from "./Toolbar";
import { count, duration, pairs } from "./words";

const fetched = ({ loaded, total }: Status["data"]) => `${megabytes(loaded)} of ${megabytes(total)}`;

function Bar({ words, share }: { words: string; share?: number }) {
  return (
    <div class="ev-progress">
      {words}
      {share === undefined ? <progress aria-label={words} /> : <progress aria-label={words} value={share} />}
    </div>
  );
}

/** For work that is too short to count, though it may have to wait for the vectors. */
export function Waiting({ error }: { error?: string | false }) {
  const { data } = useStatus();
  if (error) {
    return (
      <p class="notice error" role="alert">
        {error}
      </p>
    );
  }
  if (data.loaded >= data.total) return <Bar words="Computing…" />;
  return (
    <Bar words={`Fetching Python and the word vectors: ${fetched(data)}`} share={data.loaded / data.total} />
  );
}

export function JobStatus({ job, state, slowIsNext }: { job: Job; state: State; slowIsNext: boolean }) {
  const { neural } = useStatus();
  const { phase, progress } = job;
  if (phase === "done") return null;
  if (phase !== "running") {
    const where = progress?.method ? ` after ${count(progress.done)} of ${pairs(progress.total)}` : "";
    const next = state.methods.find((method) => !job.finished.includes(method));
    const unfinished = next && !where ? ` ${state.titleOf(next)} has not finished.` : "";
    return (
      <div class={`notice row ${job.error ? "error" : ""}`} role={job.error ? "alert" : undefined}>
        <span>{job.error ?? `Cancelled${where}.${unfinished}`}</span>
        {job.error && state.data === FILE && !job.reading ? (
          <FileButton>Choose another file</FileButton>
        ) : (
          <button type="button" class="button" onClick={job.resume}>
            {job.error ? "Try again" : "Carry on"}
          </button>
        )}
      </div>
    );
  }
  let bar = <Waiting />;
  if (progress?.method) {
    const left = progress.seconds === null ? "" : `, about ${duration(progress.seconds)} left`;
    const words = `${state.titleOf(progress.method)}: ${count(progress.done)} of ${pairs(progress.total)}${left}`;
    bar = <Bar words={words} share={progress.done / progress.total} />;
  } else if (progress?.method === null) {
    // A workbook is swallowed whole before its rows are read.
    const share = progress.done < progress.total ? progress.done / progress.total : undefined;
    bar = <Bar words={`Reading the file: ${pairs(progress.pairs)}`} share={share} />;
  } else if (slowIsNext && neural.state === "offered") {
    bar = (
      <button type="button" class="button primary" onClick={loadNeural}>
        Download the neural model ({megabytes(neural.total)})
      </button>
    );
  } else if (slowIsNext && neural.state === "loading") {
    bar = (
      <Bar words={`Fetching the neural model: ${fetched(neural)}`} share={neural.loaded / neural.total} />
    );
  }
  return (
    <div class="ev-job screen-only">
      {bar}
      <button type="button" class="button" onClick={job.stop}>
        Cancel
      </button>
    </div>
  );
}

const useEstimate = createQuery("evaluate.estimate");

/** Offers the slow method, with the time that it would take on this device. */
export function SlowOffer({ catalogue, state, job }: { catalogue: Catalogue; state: State; job: Job }) {
  const { neural } = useStatus();
  const slow = catalogue.methods.find(({ name, slow }) => slow && !job.finished.includes(name));
  const offered = slow && !state.methods.includes(slow.name) && job.phase === "done";
  const args = offered && neural.state === "ready" ? { data: state.data, method: slow.name } : null;
  const seconds = useEstimate(job.source, args).value;
  if (slow && neural.state === "absent") {
    return (
      <p class="hint screen-only">
        {slow.title} is not on this site. {neural.reason}
      </p>
    );
  }
  if (!offered) return null;
  const add = () => {
    askForSlow();
    update({ m: [...state.methods, slow.name], focus: state.focus });
  };
  const download = isUnfetched(neural) ? `, after a download of ${megabytes(neural.total)}` : "";
  return (
    <p class="row hint screen-only">
      <button type="button" class="button" onClick={add}>
        Add {slow.title}
      </button>
      {seconds === undefined
        ? `It needs minutes for a data set${download}.`
        : `It would take about ${duration(seconds)} on this device.`}{" "}
      You can keep working meanwhile.
    </p>
  );
}
