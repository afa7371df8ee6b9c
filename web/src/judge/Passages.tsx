import { percent } from "../ui/format";
import type { Passage } from "./api";
import type { Answer } from "./useAnswers";

const quoted = ({ before, text, after, place }: Passage) => (
  <blockquote key={place} class="language">
    {before}
    <mark>{text}</mark>
    {after} <span class="tag">{percent(place)} of the way in</span>
  </blockquote>
);

/** The part of a long text that a method judged. */
export function Passages({ answer }: { answer: Answer }) {
  const detail = answer.result?.detail;
  if (!detail?.passages.length) return null;
  const { passages, opposing, unsupported } = detail;
  return (
    <figure class="passages">
      <figcaption class="hint">
        The whole text was searched. {answer.method.title} decided on{" "}
        {passages.length > 1 ? "these passages" : "this passage"}:
      </figcaption>
      {passages.map(quoted)}
      {opposing.length > 0 && <p class="hint">But the text also says:</p>}
      {opposing.map(quoted)}
      {unsupported.length > 0 && <p class="hint">Not borne out: “{unsupported.join("”, “")}”</p>}
    </figure>
  );
}
