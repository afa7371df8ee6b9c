import { useRef } from "preact/hooks";
import { update } from "../link/route";
import { Badge } from "../ui/Badge";
import { Link } from "../ui/Link";
import type { Input, NamedText } from "./api";
import { Field } from "./Field";
import { keysOf } from "./keys";
import { STATUSES } from "./statuses";

interface Props {
  input: Input;
  error: string;
  onCheck: () => void;
}

/** A file that is edited keeps its name. Another text pasted over it does not. */
const keepsName = (before: string, after: string) =>
  [before.trim().slice(0, 20), before.trim().slice(-20)].some((end) => after.includes(end));

export function Form({ input, error, onCheck }: Props) {
  // A file arrives later, when the other field may have changed.
  const present = useRef(input);
  present.current = input;
  const type = (changes: Partial<Input>) =>
    update({ ...keysOf({ ...present.current, ...changes }), edit: 1 });
  const replaceSource = (index: number, ...others: NamedText[]) => {
    const { sources } = present.current;
    type({ sources: [...sources.slice(0, index), ...others, ...sources.slice(index + 1)] });
  };
  const several = input.sources.length > 1;
  const submit = (event: Event) => {
    event.preventDefault();
    onCheck();
    update({ edit: null }, { push: true });
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  const submitOnControlEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    (event.currentTarget as HTMLFormElement).requestSubmit();
  };
  return (
    <form class="stack" onSubmit={submit} onKeyDown={submitOnControlEnter}>
      {error && (
        <p class="notice error" role="alert">
          {error}
        </p>
      )}
      <div class="check-columns">
        <div class={`check-sources ${several ? "several" : ""}`}>
          {input.sources.map(({ text, name }, index) => (
            <Field
              key={index}
              label={several ? `Source ${index + 1}` : "Source"}
              name={name}
              placeholder="Paste the article or report that the claims should follow from, or drop files here: PDF, Word, HTML, Markdown or text."
              value={text}
              multiple
              onType={(typed) =>
                replaceSource(index, { text: typed, name: keepsName(text, typed) ? name : "" })
              }
              onOpen={(files) => replaceSource(index, ...files)}
              onRemove={several ? () => replaceSource(index) : undefined}
            />
          ))}
          <div class="row check-actions">
            <button type="button" onClick={() => replaceSource(input.sources.length, { text: "", name: "" })}>
              Add another source
            </button>
          </div>
        </div>
        <Field
          label="Claims"
          placeholder="Paste a summary, an answer or a list. Each sentence is one claim."
          value={input.claims}
          onType={(claims) => type({ claims })}
          onOpen={([file]) => file && type({ claims: file.text })}
        />
      </div>
      <div class="row">
        <button type="submit" class="button primary check-go">
          Check the claims
        </button>
        {!input.sources.some(({ text }) => text) && !input.claims && (
          <Link view="check" keys={{ example: "document" }} class="button check-go">
            Try an example
          </Link>
        )}
      </div>
      <dl class="check-legend">
        {Object.values(STATUSES).map(({ title, tone, meaning }) => (
          <div key={title}>
            <dt>
              <Badge tone={tone}>{title}</Badge>
            </dt>
            <dd class="hint">{meaning}</dd>
          </div>
        ))}
      </dl>
    </form>
  );
}
