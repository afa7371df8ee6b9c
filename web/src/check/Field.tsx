import { useRef, useState } from "preact/hooks";
import { readText } from "./api";

interface Props {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

/** A text that is typed, pasted, or read from a file that is chosen or dropped on it. */
export function Field({ label, placeholder, value, onChange }: Props) {
  const id = `check-${label.toLowerCase()}-input`;
  const chooser = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");

  const open = ([file, another]: Iterable<File>) => {
    if (!file) return;
    if (another) return setNote("Nothing was opened: give one file at a time.");
    setNote(`Reading ${file.name}…`);
    readText(file).then(
      (text) => {
        setNote("");
        // Whoever has moved on to another view meanwhile keeps what is there.
        if (chooser.current) onChange(text);
      },
      (error: Error) => setNote(`${file.name} was not opened. ${error.message}`),
    );
  };
  // Anywhere else on the page, a dropped file is taken for a data set.
  const claimDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") open(event.dataTransfer.files);
  };

  return (
    <div class="field">
      <div class="row check-apart check-actions">
        <label class="label" for={id}>
          {label}
        </label>
        <button type="button" onClick={() => chooser.current?.click()}>
          Open a text file<span class="visually-hidden"> as the {label.toLowerCase()}</span>
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            open(input.files ?? []);
            input.value = "";
          }}
        />
      </div>
      <textarea
        id={id}
        class="check-input"
        required
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onDragOver={claimDrag}
        onDrop={claimDrag}
      />
      {note && (
        <p class="notice" role="alert">
          {note}
        </p>
      )}
    </div>
  );
}
