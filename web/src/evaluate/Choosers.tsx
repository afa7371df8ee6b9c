/** Asks what a file cannot say for itself: which columns hold the pairs, and what its labels mean. */

import { useState } from "preact/hooks";
import { update } from "../link/route";
import type { Choices, Columns, Reading, UnclearLabel } from "./api";
import { chosen, readAgain } from "./file";
import { Scroll } from "./Scroll";
import { pairs } from "./words";

const ROLES = ["text", "hypothesis", "label"] as const;
const ROLE_NAMES = { text: "Text", hypothesis: "Hypothesis", label: "Gold label" };
const MEANINGS = ["entailment", "neutral", "contradiction", "not_entailment"];

/** The questions that the open file has raised, kept so that an answer can be changed. */
let asked: { file?: File; columns?: Columns; labels?: UnclearLabel[] } = {};

export function FileQuestions({ reading }: { reading?: Reading }) {
  const [changing, setChanging] = useState<{ serial: number; what: "columns" | "labels" } | null>(null);
  const now = chosen.use();
  if (!now) return null;
  const { file, choices, serial } = now;
  if (asked.file !== file) asked = { file };
  // Columns that the user picked by number have no names to pick by.
  if (reading && (!asked.columns || !reading.columns.roles)) asked.columns = reading.columns;
  if (reading?.question === "labels") asked.labels = reading.labels;

  const question = changing?.serial === serial ? changing.what : reading?.question;
  const message = reading?.question && reading.question === question ? reading.message : undefined;
  const answer = (answers: Choices) => {
    if (!answers.labels) asked.labels = undefined;
    update({ list: null, page: null, by: null });
    readAgain(answers);
  };
  const change = (what: "columns" | "labels") =>
    asked[what] &&
    question !== what && (
      <button type="button" class="ev-figure" onClick={() => setChanging({ serial, what })}>
        Change the {what}
      </button>
    );
  const roles = reading?.columns.roles;
  return (
    <>
      {question !== "columns" && asked.columns && (
        <p class="row hint ev-read">
          {roles && (
            <span>
              Text from “{roles.text}”, hypothesis from “{roles.hypothesis}”,{" "}
              {roles.label === undefined ? "no label column" : `gold label from “${roles.label}”`}.
            </span>
          )}
          {change("columns")}
          {change("labels")}
        </p>
      )}
      {question === "columns" && asked.columns && (
        <ColumnChooser
          key={serial}
          columns={asked.columns}
          choices={choices}
          message={message}
          answer={answer}
        />
      )}
      {question === "labels" && asked.labels && (
        <LabelChooser
          key={serial}
          labels={asked.labels}
          choices={choices}
          message={message}
          answer={answer}
        />
      )}
    </>
  );
}

interface Props {
  choices: Choices;
  message?: string;
  answer: (choices: Choices) => void;
}

function ColumnChooser({ columns, choices, message, answer }: Props & { columns: Columns }) {
  const { names, rows, roles } = columns;
  const keyOf = (place: number) => (roles ? names[place] : place + 1) ?? "";
  const placeOf = (role: (typeof ROLES)[number]) =>
    names.findIndex((_, place) => keyOf(place) === (choices[role] ?? roles?.[role]));
  const [places, setPlaces] = useState({
    text: placeOf("text"),
    hypothesis: placeOf("hypothesis"),
    label: placeOf("label"),
  });
  const [header, setHeader] = useState(roles ? true : choices.header);
  const used = Object.values(places).filter((place) => place >= 0);
  const clash = new Set(used).size < used.length;
  const headings = names.map((name, place) => (header && name) || `Column ${place + 1}`);

  const submit = (event: Event) => {
    event.preventDefault();
    const [text, hypothesis, label] = ROLES.map((role) => (places[role] < 0 ? "" : keyOf(places[role])));
    answer({ text, hypothesis, label, header: roles ? undefined : header });
  };
  return (
    <form class="stack ev-question" onSubmit={submit}>
      <div>
        <h3>Which columns hold the pairs?</h3>
        {message && <p class="hint">{message}</p>}
      </div>
      <Scroll label="The start of the file">
        <table class="table ev-preview">
          <thead>
            <tr>
              {headings.map((heading, place) => (
                <th key={place} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(header ? rows : [names, ...rows]).map((cells, line) => (
              <tr key={line}>
                {names.map((_, place) => (
                  <td key={place} class="language">
                    {cells[place]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {!roles && (
        <fieldset class="row">
          <legend class="label">The first row is</legend>
          {[true, false].map((isHeader) => (
            <label key={isHeader} class="button ev-check">
              <input
                type="radio"
                name="header"
                required
                checked={header === isHeader}
                onChange={() => setHeader(isHeader)}
              />
              {isHeader ? "Names of columns" : "A pair"}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row ev-roles">
        {ROLES.map((role) => (
          <div key={role} class="field">
            <label class="label" for={`ev-${role}`}>
              {ROLE_NAMES[role]}
            </label>
            <select
              id={`ev-${role}`}
              required={role !== "label"}
              value={places[role] < 0 ? "" : places[role]}
              onChange={({ currentTarget }) =>
                setPlaces({ ...places, [role]: currentTarget.selectedIndex - 1 })
              }
            >
              <option value="">{role === "label" ? "None: just score the pairs" : "Choose…"}</option>
              {headings.map((heading, place) => (
                <option key={place} value={place}>
                  {heading}
                </option>
              ))}
            </select>
          </div>
        ))}
        <button type="submit" class="button primary" disabled={clash}>
          Use these columns
        </button>
      </div>
      {clash && <p role="alert">Each needs a column of its own.</p>}
    </form>
  );
}

function LabelChooser({ labels, choices, message, answer }: Props & { labels: UnclearLabel[] }) {
  const [meanings, setMeanings] = useState(new Map(Object.entries(choices.labels ?? {})));
  const submit = (event: Event) => {
    event.preventDefault();
    answer({ ...choices, labels: Object.fromEntries(meanings) });
  };
  return (
    <form class="stack ev-question" onSubmit={submit}>
      <div>
        <h3>What do the labels mean?</h3>
        {message && <p class="hint">{message} Here is the first pair with each.</p>}
      </div>
      {labels.map(({ value, pairs: size, text, hypothesis }, place) => (
        <div key={value} class="ev-meaning">
          <div class="field">
            <label for={`ev-meaning-${place}`}>
              <strong>“{value}”</strong> means <span class="hint">({pairs(size)})</span>
            </label>
            <select
              id={`ev-meaning-${place}`}
              required
              value={meanings.get(value) ?? ""}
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
          <p class="ev-pair">
            <span class="language">{text}</span>
            <span class="language ev-hypothesis">{hypothesis}</span>
          </p>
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
