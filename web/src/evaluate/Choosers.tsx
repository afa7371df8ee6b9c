/** Asks what a file cannot say for itself, and lets any part of the reading be changed. */

import { useState } from "preact/hooks";
import type { Reading } from "./api";
import { ColumnChooser } from "./ColumnChooser";
import { chosen, readAgain } from "./file";
import { LabelChooser } from "./LabelChooser";

type Question = NonNullable<Reading["question"]>;

export function FileQuestions({ reading }: { reading: Reading }) {
  const [changing, setChanging] = useState<Question | null>(null);
  const file = chosen.use();
  if (!file) return null;
  const { columns, labels, sheets } = reading;
  const question = changing ?? reading.question;
  const message = question === reading.question ? reading.message : "";
  const change = (what: Question, words: string) => (
    <button type="button" class="ev-figure" onClick={() => setChanging(what)}>
      {words}
    </button>
  );
  const from = (role: string) => {
    const number = columns.roles[role] ?? 0;
    return columns.names[number - 1] ? `“${columns.names[number - 1]}”` : `column ${number}`;
  };
  return (
    <>
      {sheets.length > 1 && (
        <label class="row">
          <span class="label">Sheet</span>
          <select
            value={sheets[0]}
            onChange={(event) =>
              readAgain({ choices: { sheet: event.currentTarget.value }, predictions: [] })
            }
          >
            {sheets.map((sheet) => (
              <option key={sheet}>{sheet}</option>
            ))}
          </select>
        </label>
      )}
      {question !== "columns" && (
        <p class="row hint ev-read">
          <span>
            Text from {from("text")}, hypothesis from {from("hypothesis")},{" "}
            {columns.roles.label ? `gold label from ${from("label")}` : "no label column"}.
          </span>
          {change("columns", "Change the columns")}
          {!question && labels.length > 0 && change("labels", "Change the labels")}
          {!question &&
            labels.length > 0 &&
            !file.predictions.length &&
            columns.names.length > Object.keys(columns.roles).length &&
            change("columns", "Evaluate a column of predictions")}
        </p>
      )}
      {question === "columns" && <ColumnChooser columns={columns} file={file} message={message} />}
      {question === "labels" && <LabelChooser labels={labels} file={file} message={message} />}
    </>
  );
}
