import { useState } from "preact/hooks";
import type { Label } from "./api";
import { type Chosen, readAgain } from "./file";
import { pairs } from "./words";

const MEANINGS = ["entailment", "neutral", "contradiction", "not_entailment"];

export function LabelChooser({ labels, file, message }: { labels: Label[]; file: Chosen; message: string }) {
  const [meanings, setMeanings] = useState(
    new Map(labels.map(({ value, meaning }) => [value, meaning ?? ""])),
  );
  const submit = (event: Event) => {
    event.preventDefault();
    readAgain({ ...file, choices: { ...file.choices, labels: Object.fromEntries(meanings) } });
  };
  return (
    <form class="stack ev-question" onSubmit={submit}>
      <div>
        <h3>What do the labels mean?</h3>
        {message && <p class="hint">{message}</p>}
      </div>
      {labels.map(({ value, pairs: size, text, hypothesis }, place) => (
        <div key={value} class="ev-meaning">
          <div class="field">
            <label for={`ev-meaning-${place}`}>
              <strong>“{value}”</strong> means {size > 0 && <span class="hint">({pairs(size)})</span>}
            </label>
            <select
              id={`ev-meaning-${place}`}
              required
              value={meanings.get(value)}
              onChange={(event) => setMeanings(new Map(meanings).set(value, event.currentTarget.value))}
            >
              <option value="">Choose…</option>
              {MEANINGS.map((meaning) => (
                <option key={meaning} value={meaning}>
                  {meaning.replace("_", " ")}
                </option>
              ))}
              <option value="none">no gold label</option>
            </select>
          </div>
          {text ? (
            <p class="ev-pair">
              <span class="language">{text}</span>
              <span class="language ev-hypothesis">{hypothesis}</span>
            </p>
          ) : (
            <p class="hint">Among the predictions</p>
          )}
        </div>
      ))}
      <div class="row">
        <button type="submit" class="button primary">
          Use these meanings
        </button>
      </div>
    </form>
  );
}
