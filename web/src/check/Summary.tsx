import { navigate, update } from "../link/route";
import { loadNeural } from "../python/client";
import { useStatus } from "../python/status";
import { Badge } from "../ui/Badge";
import { CopyLink } from "../ui/CopyLink";
import { download } from "../ui/download";
import { megabytes } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { Lines } from "./api";
import { progress, type Run, shown, stop } from "./run";
import { STATUSES, tally } from "./statuses";

interface Props {
  run: Run;
  /** The method that the link names, if any. */
  asked: string | null;
  hasNeural: boolean;
  onAgain: () => void;
}

export function Summary({ run, asked, hasNeural, onAgain }: Props) {
  const running = run.state === "running";
  const findings = shown(run);
  return (
    <section class="card check-summary" aria-labelledby="check-headline" data-check={run.state}>
      <div class="row check-apart">
        <h2 id="check-headline">{headline(run)}</h2>
        <div class="row">
          {run.state !== "done" && (
            <button type="button" class="button primary" onClick={running ? stop : onAgain}>
              {running ? "Cancel" : "Check again"}
            </button>
          )}
          <button type="button" class="button" onClick={() => update({ edit: 1 }, { push: true })}>
            Edit
          </button>
          <button type="button" class="button" onClick={() => navigate("check", {})}>
            New check
          </button>
          <Export run={run} kind="csv" title="CSV" type="text/csv" />
          <Export run={run} kind="jsonl" title="JSON Lines" type="application/jsonl" />
          <CopyLink keys={{ method: run.method }} />
        </div>
      </div>
      <div class="check-bar" aria-hidden="true">
        {run.list.map(({ number }, index) => {
          const finding = findings[index];
          return number && <span key={index} class={finding && `tone-${STATUSES[finding.status].tone}`} />;
        })}
      </div>
      <div class="row check-apart">
        <ul class="bare-list row check-tally">
          {tally(findings).map(({ status, tone, count }) => (
            <li key={status}>
              <Badge tone={tone}>
                {count} {status}
              </Badge>
            </li>
          ))}
        </ul>
        <MethodChoice {...{ run, asked, hasNeural }} />
      </div>
    </section>
  );
}

function headline(run: Run): string {
  const { state, list, findings } = run;
  const { done, all } = progress(run);
  if (!list.length) return state === "running" ? "Getting ready…" : "Stopped";
  if (!all) return "Nothing here is a claim";
  if (state === "running") return `Checking claim ${Math.min(done + 1, all)} of ${all}…`;
  if (state === "stopped") return `Stopped after ${done} of ${all} claims`;
  const supported = Object.values(findings).filter(({ status }) => status === "supported").length;
  const subject = run.seen.length > 1 ? "The sources support" : "The source supports";
  return `${subject} ${supported} of ${all} ${all === 1 ? "claim" : "claims"}`;
}

function Export({ run, kind, title, type }: { run: Run; kind: keyof Lines; title: string; type: string }) {
  const findings = shown(run);
  const save = () => {
    const lines = run.list.map((claim, index) => (findings[index] ?? claim).lines[kind]);
    download(`follows-check.${kind}`, kind === "csv" ? [run.header, ...lines] : lines, type);
  };
  return (
    <button type="button" class="button" disabled={!Object.keys(findings).length} onClick={save}>
      <Icon name="download" />
      <span class="visually-hidden">Export as </span>
      {title}
    </button>
  );
}

function MethodChoice({ run, asked, hasNeural }: Omit<Props, "onAgain">) {
  const { state, loaded, total } = useStatus().neural;
  if (hasNeural) {
    return (
      <label class="row hint">
        Checked with
        <select value={run.method} onChange={(event) => update({ method: event.currentTarget.value })}>
          <option value="neural">Neural (more accurate)</option>
          <option value="features">Features (faster)</option>
        </select>
      </label>
    );
  }
  const load = () => {
    update({ method: null });
    void loadNeural();
  };
  return (
    <div class="row hint">
      <span>
        Checked with Features.
        {asked === "neural" && " The sender used Neural."}
        {state === "absent" && " This site was built without the more accurate neural model."}
        {state === "loading" && ` Loading the neural model: ${megabytes(loaded)} of ${megabytes(total)}.`}
      </span>
      {state === "offered" && (
        <button type="button" class="button" onClick={load}>
          Check with Neural ({megabytes(total)})
        </button>
      )}
    </div>
  );
}
