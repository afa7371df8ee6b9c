import { openPair } from "../link/route";
import { Badge } from "../ui/Badge";
import type { Claim, Finding, Quote } from "./api";
import { type Run, select, shown } from "./run";
import { showSource } from "./Sources";
import { STATUSES } from "./statuses";

export function Findings({ run }: { run: Run }) {
  const findings = shown(run);
  return (
    <section class="field" aria-labelledby="check-claims">
      <h2 id="check-claims" class="label">
        Claims
      </h2>
      <ol class="bare-list check-findings">
        {run.list.map((claim, index) =>
          claim.number ? (
            <Item key={index} run={run} index={index} claim={claim} finding={findings[index]} />
          ) : (
            <li key={index} class="row hint check-aside" data-status="not a claim">
              <span class="language">{claim.text}</span>
              <span class="tag">not a claim</span>
            </li>
          ),
        )}
      </ol>
      <p class="hint check-caution">
        Some of these judgements will be wrong. Read the passage before you rely on one.
      </p>
    </section>
  );
}

interface Props {
  run: Run;
  index: number;
  claim: Claim;
  finding: Finding | undefined;
}

function Item({ run, index, claim, finding }: Props) {
  const earlier = run.earlier[index];
  const tone = finding ? STATUSES[finding.status].tone : "none";
  const running = run.state === "running";
  const choose = () => select(index);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: focusing either button inside does the same
    <li
      class={`check-finding tone-${tone}`}
      aria-current={run.selected === index}
      data-status={(running ? run.findings[index] : finding)?.status}
      onClick={choose}
      onFocusIn={choose}
    >
      <div class="row">
        <Badge tone={tone}>
          {finding ? STATUSES[finding.status].title : running ? "Waiting" : "Not checked"}
        </Badge>
        {finding && <span class="hint">{confidence(finding)}</span>}
        {finding && finding.method !== run.method && (
          <span class="tag">by Features{running && "; Neural is next"}</span>
        )}
        {earlier && finding?.method !== earlier.method && finding?.status !== earlier.status && (
          <span class="tag">Features said: {earlier.status}</span>
        )}
        <span class="hint check-number">{claim.number}</span>
      </div>
      <p class="language check-claim" id={`check-claim-${index}`}>
        {(finding?.parts ?? [claim.text]).map((part, at) => (at % 2 ? <Unsupported words={part} /> : part))}
      </p>
      {finding?.readAs && (
        <p class="hint">
          Read as <span class="language">“{finding.readAs}”</span>
        </p>
      )}
      {finding?.quotes[0] && (
        <>
          <Passage quotes={finding.quotes} title={finding.status === "not found" ? "Nearest passage" : ""} />
          {finding.opposing[0] && <Passage quotes={finding.opposing} title="But also" tone="tone-no" />}
          {finding.reason && (
            <p class="hint">
              {finding.method === "neural" ? "Evidence weighed beside the network" : "Evidence"}:{" "}
              {finding.reason}
            </p>
          )}
          <div class="row check-actions screen-only">
            <button
              type="button"
              id={`check-show-${index}`}
              aria-describedby={`check-claim-${index}`}
              onClick={showSource}
            >
              Show in the source
            </button>
            <button
              type="button"
              aria-describedby={`check-claim-${index}`}
              onClick={() =>
                openPair(
                  finding.quotes.map(({ text }) => text).join("\n\n"),
                  [finding.readAs ?? claim.text],
                  { show: finding.method },
                )
              }
            >
              Open this pair
            </button>
          </div>
        </>
      )}
    </li>
  );
}

function Unsupported({ words }: { words: string }) {
  return (
    <mark class="check-unsupported" title="The source does not bear this out">
      {words}
    </mark>
  );
}

function Passage({ quotes, title, tone = "" }: { quotes: Quote[]; title: string; tone?: string }) {
  return (
    <blockquote class={`language check-quote ${tone}`}>
      {title && <span class="check-about">{title}: </span>}
      {quotes.map(({ text, place }, index) => (
        <>
          {index > 0 && " … "}
          {text}
          {place && place !== quotes[index + 1]?.place && <cite class="check-about"> ({place})</cite>}
        </>
      ))}
    </blockquote>
  );
}

function confidence({ status, summary, likelihood }: Finding): string {
  if (likelihood === null) return summary;
  const likely = `${likelihood} likely`;
  return status === "unsure" ? `${summary.replace("Unsure: ", "")} (${likely})` : likely;
}
