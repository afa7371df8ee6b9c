import { useRef, useState } from "preact/hooks";
import { type NamedText, readText } from "./api";

interface Props {
  label: string;
  /** Of the file that the text came from. */
  name?: string;
  placeholder: string;
  value: string;
  multiple?: boolean;
  onType: (value: string) => void;
  onOpen: (files: NamedText[]) => void;
  onRemove?: (() => void) | undefined;
}

/** A text that is typed, pasted, or read from a file that is chosen or dropped on it. */
export function Field({
  label,
  name,
  placeholder,
  value,
  multiple = false,
  onType,
  onOpen,
  onRemove,
}: Props) {
  const id = `check-${label.toLowerCase().replace(" ", "-")}-input`;
  const chooser = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");

  const open = async ([...files]: Iterable<File>) => {
    if (files.length > 1 && !multiple) return setNote("Nothing was opened: give one file at a time.");
    const opened: NamedText[] = [];
    const notes: (string | null)[] = [];
    for (const file of files) {
      setNote(`Reading ${file.name}…`);
      try {
        const { text, note } = await readText(file);
        opened.push({ text, name: file.name });
        notes.push(note);
      } catch (error) {
        notes.push(`Not opened. ${(error as Error).message}`);
      }
    }
    setNote(notes.filter(Boolean).join(" "));
    // Whoever has moved on to another view meanwhile keeps what is there.
    if (chooser.current && opened.length) onOpen(opened);
  };
  // Anywhere else on the page, a dropped file is taken for a data set.
  const claimDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") void open(event.dataTransfer.files);
  };

  return (
    <div class="field">
      <div class="row check-actions">
        <label class="label" for={id}>
          {label}
        </label>
        <span class="hint check-name">{name}</span>
        {onRemove && (
          <button type="button" onClick={onRemove}>
            Remove<span class="visually-hidden"> {label.toLowerCase()}</span>
          </button>
        )}
        <button type="button" onClick={() => chooser.current?.click()}>
          Open a file<span class="visually-hidden"> as the {label.toLowerCase()}</span>
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple={multiple}
          onChange={({ currentTarget: input }) => {
            void open(input.files ?? []);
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
        onInput={(event) => onType(event.currentTarget.value)}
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
