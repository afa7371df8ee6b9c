/** What the code printed, and its error, each under the line that it came from. */

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Note } from "./news";

class NoteWidget extends WidgetType {
  constructor(readonly note: Note) {
    super();
  }

  override eq(other: NoteWidget): boolean {
    return other.note === this.note;
  }

  toDOM(): HTMLElement {
    const { kind, line, text } = this.note;
    const element = Object.assign(document.createElement("div"), { className: `note ${kind}` });
    element.dataset.line = String(line);
    element.textContent = text;
    return element;
  }
}

function placed(notes: Note[], doc: Text): DecorationSet {
  const widgets = notes.map((note, order) =>
    Decoration.widget({ widget: new NoteWidget(note), block: true, side: 1 + order }).range(
      doc.line(Math.min(note.line, doc.lines)).to,
    ),
  );
  return Decoration.set(widgets, true);
}

export const showNotes = StateEffect.define<Note[]>();

export const notesByLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, startState, newDoc }) {
    const fresh = effects.find((effect) => effect.is(showNotes));
    if (fresh) return placed(fresh.value, newDoc);
    // A note belongs to the line as it ran, and goes when that line is edited.
    const filter = (end: number) => !changes.touchesRange(startState.doc.lineAt(end).from, end);
    return changes.empty ? shown : shown.update({ filter }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
