import { percent } from "../ui/format";
import type { Answer } from "./useAnswers";

/** The part of a long text that a method judged. */
export function Passages({ answer }: { answer: Answer }) {
  const passages = answer.result?.detail?.passages ?? [];
  if (!passages.length) return null;
  return (
    <figure class="passages">
      <figcaption class="hint">
        The whole text was searched. {answer.method.title} decided on{" "}
        {passages.length > 1 ? "these passages" : "this passage"}:
      </figcaption>
      {passages.map(({ before, text, after, place }) => (
        <blockquote key={place} class="language">
          {before}
          <mark>{text}</mark>
          {after} <span class="tag">{percent(place)} of the way in</span>
        </blockquote>
      ))}
    </figure>
  );
}
