import { useRef } from "preact/hooks";
import { update } from "../link/route";
import { Badge } from "../ui/Badge";
import { Link } from "../ui/Link";
import type { Input } from "./api";
import { Field } from "./Field";
import { STATUSES } from "./statuses";

interface Props {
  input: Input;
  error: string;
  onCheck: () => void;
}

export function Form({ input, error, onCheck }: Props) {
  // A file arrives later, when the other field may have changed.
  const present = useRef(input);
  present.current = input;
  const type = (changes: Partial<Input>) => {
    const { source, claims } = { ...present.current, ...changes };
    update({ t: source, claims, example: null, edit: 1 });
  };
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
        <Field
          label="Source"
          placeholder="Paste the article or report that the claims should follow from."
          value={input.source}
          onChange={(source) => type({ source })}
        />
        <Field
          label="Claims"
          placeholder="Paste a summary, an answer or a list. Each sentence is one claim."
          value={input.claims}
          onChange={(claims) => type({ claims })}
        />
      </div>
      <div class="row">
        <button type="submit" class="button primary check-go">
          Check the claims
        </button>
        {!input.source && !input.claims && (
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
