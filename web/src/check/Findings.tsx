import { openPair } from "../link/route";
import { Badge } from "../ui/Badge";
import type { Finding } from "./api";
import { type Run, select, shownFinding } from "./run";
import { showSource } from "./Source";
import { STATUSES } from "./statuses";

export function Findings({ run }: { run: Run }) {
  return (
    <section class="field" aria-labelledby="check-claims">
      <h2 id="check-claims" class="label">
        Claims
      </h2>
      <ol class="bare-list check-findings">
        {run.list.map((claim, index) => (
          <Item key={index} run={run} index={index} text={claim.text} />
        ))}
      </ol>
      <p class="hint check-caution">
        Some of these judgements will be wrong. Read the passage before you rely on one.
      </p>
    </section>
  );
}

function Item({ run, index, text }: { run: Run; index: number; text: string }) {
  const own = run.findings[index];
  const earlier = run.earlier[index];
  const finding = shownFinding(run, index);
  const tone = finding ? STATUSES[finding.status].tone : "none";
  const waiting = run.state === "running" ? "Waiting" : "Not checked";
  const method = own ? run.method : "features";
  const choose = () => select(index);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: focusing either button inside does the same
    <li
      class={`check-finding tone-${tone}`}
      aria-current={run.selected === index}
      data-status={own?.status}
      onClick={choose}
      onFocusIn={choose}
    >
      <div class="row">
        <Badge tone={tone}>{finding ? STATUSES[finding.status].title : waiting}</Badge>
        {finding && <span class="hint">{confidence(finding)}</span>}
        {finding && !own && <span class="tag">by Features; Neural is next</span>}
        {own && earlier && own.status !== earlier.status && (
          <span class="tag">Features said: {earlier.status}</span>
        )}
        <span class="hint check-number">{index + 1}</span>
      </div>
      <p class="language check-claim" id={`check-claim-${index}`}>
        {text}
      </p>
      {finding?.readAs && (
        <p class="hint">
          Read as <span class="language">“{finding.readAs}”</span>
        </p>
      )}
      {finding?.judged && (
        <>
          <blockquote class="language check-quote">
            {finding.status === "not found" && <span class="check-nearest">Nearest passage: </span>}
            {finding.passages.map((span) => run.source.slice(...span)).join(" … ")}
          </blockquote>
          {finding.reason && (
            <p class="hint">
              {method === "neural" ? "Evidence weighed beside the network" : "Evidence"}: {finding.reason}
            </p>
          )}
          <div class="row check-actions screen-only">
            <button type="button" aria-describedby={`check-claim-${index}`} onClick={showSource}>
              Show in the source
            </button>
            <button
              type="button"
              aria-describedby={`check-claim-${index}`}
              onClick={() => openPair(finding.judged ?? "", [finding.readAs ?? text], { show: method })}
            >
              Open this pair
            </button>
          </div>
        </>
      )}
    </li>
  );
}

function confidence({ status, summary, likelihood }: Finding): string {
  if (likelihood === null) return summary;
  const likely = `${likelihood} likely`;
  return status === "unsure" ? `${summary.replace("Unsure: ", "")} (${likely})` : likely;
}
