import { useEffect } from "preact/hooks";
import type { Status } from "../python/status";
import { announce } from "../ui/announce";
import { Mark, toneOf } from "../ui/Badge";
import { compared } from "../ui/format";
import { Fold } from "./Fold";
import { NeuralOffer } from "./NeuralOffer";
import { Passages } from "./Passages";
import { Reasons } from "./Reasons";
import type { State } from "./state";
import { type Answer, usualOf } from "./useAnswers";
import { waitingWords } from "./waiting";

/** A screen reader hears the verdict once the typing has paused. */
const ANNOUNCE_AFTER_MS = 700;

interface Props {
  state: State;
  answer: Answer;
  answers: Answer[];
  status: Status;
}

export function Headline({ state, answer, answers, status }: Props) {
  const { method, row, result, origin } = answer;
  const usual = usualOf(answers);
  // Input that cannot be judged is refused alike by every method, and the quickest says so first.
  const refusal = (row ? [answer] : answers)
    .filter((other) => other === answer || other.origin === "live")
    .map((other) => other.error ?? (other.row?.verdict === null ? other.row.summary : undefined))
    .find(Boolean);
  const words = refusal ? "No verdict" : (row?.summary ?? waitingWords(method, status));
  const overruled =
    answer !== usual && usual.origin !== "stale" && usual.row?.verdict && usual.row.verdict !== row?.verdict;
  const before =
    origin === "built"
      ? `${usual.method.title} alone says`
      : `${method.title} changed the verdict. ${usual.method.title} said`;
  const change = overruled && `${before} “${usual.row?.summary}”.`;
  const reasons = result?.detail?.reasons.filter(({ top }) => top) ?? [];

  const which = state.hypotheses.length > 1 ? `Hypothesis ${state.selected + 1}: ` : "";
  const said = [`${which}${words}, says ${method.title}.`, change, reasons[0]?.statement];
  const spoken = refusal ?? (row ? said.filter(Boolean).join(" ") : "");
  useEffect(() => {
    const timer = setTimeout(() => spoken && announce(spoken), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [spoken]);

  const tone = toneOf(row?.verdict ?? null, row?.unsure);
  const current = origin === "live" || origin === "built";
  return (
    <section
      class={`headline tone-${tone}`}
      aria-label="Verdict"
      data-headline={current ? method.name : undefined}
    >
      <div class="headline-verdict">
        <p class="language">{state.hypotheses[state.selected]}</p>
        <h2>
          <Mark tone={tone} />
          <span>{words}</span>
        </h2>
        {refusal && <p>{refusal}</p>}
        {!row && !refusal && status.python === "loading" && !status.fault && (
          <p>Python is starting. You can go on typing.</p>
        )}
        {row?.likelihood && (
          <p>
            <strong>{method.title}</strong> puts this at {row.likelihood}.{" "}
            {change ? (
              <strong>{change}</strong>
            ) : (
              answer === usual && status.neural.state === "ready" && <NeuralAtWork answers={answers} />
            )}
          </p>
        )}
      </div>
      {reasons.length > 0 && (
        <Fold summary="Why">
          <div class="headline-reasons">
            <h3 class="hint">{method.reasonsTitle}</h3>
            <Reasons reasons={reasons} />
          </div>
        </Fold>
      )}
      <MovedThreshold state={state} answers={answers} />
      <Passages answer={answer} />
      {!refusal && !method.needsDownload && <NeuralOffer neural={status.neural} sender={state.sender} />}
    </section>
  );
}

/** Evaluate can hold a three-way method to a threshold, and so list a pair under another verdict. */
function MovedThreshold({ state: { thresholds }, answers }: Pick<Props, "state" | "answers">) {
  const moved = answers.find(({ method }) => !method.settings.length && thresholds[method.name] !== null);
  if (moved?.row?.score == null) return null;
  const [score, threshold] = compared(moved.row.score, thresholds[moved.method.name] as number, 2);
  return (
    <p class="notice">
      In Evaluate, {moved.method.title} had to score above {threshold} for a pair to follow, and this one
      scores {score}. Here there is no threshold: the likeliest verdict wins.
    </p>
  );
}

function NeuralAtWork({ answers }: { answers: Answer[] }) {
  const neural = answers.find(({ method }) => method.needsDownload);
  return neural?.origin === "pending" ? <>{neural.method.title} is checking…</> : null;
}
