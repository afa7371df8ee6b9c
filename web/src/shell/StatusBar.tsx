import { retry } from "../python/client";
import { useStatus } from "../python/status";
import { megabytes } from "../ui/format";

/** Real download progress, in the header so that nothing moves when it ends. */
export function Loading() {
  const { python, firstVerdict, data, fault } = useStatus();
  const starting = python === "loading" || firstVerdict.loaded < firstVerdict.total;
  const { loaded, total } = starting ? firstVerdict : data;
  if (fault || python === "unsupported" || (!starting && loaded >= total)) return null;
  const what = starting ? "Loading Python" : "Loading rarer words";
  return (
    <div class="loading">
      <span>
        {loaded < total ? `${what}: ${megabytes(loaded)} of ${megabytes(total)}` : "Starting Python"}
      </span>
      <progress aria-label={what} value={loaded} max={total || 1} />
    </div>
  );
}

export function Fault() {
  const { fault } = useStatus();
  if (!fault) return null;
  return (
    <div class="notice error row" role="alert">
      <span>{fault}</span>
      <button type="button" class="button" onClick={() => retry()}>
        Retry
      </button>
    </div>
  );
}
