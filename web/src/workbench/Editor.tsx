import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Note } from "./news";
import { notesByLine, showNotes } from "./notes";
import { theme } from "./theme";

interface Props {
  code: string;
  /** They are placed when they change, and then move with their lines. */
  notes: Note[];
  /** The code that the notes' line numbers count in. */
  noted?: string;
  onChange: (code: string) => void;
  onRun: () => void;
}

export function Editor(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const current = useRef(props);
  current.current = props;

  useLayoutEffect(() => {
    // Only in a shadow root does CodeMirror add its styles in a way that the page's policy allows.
    const root = (host.current as HTMLElement).attachShadow({ mode: "open" });
    const runKey = () => {
      current.current.onRun();
      return true;
    };
    const view = new EditorView({
      root,
      parent: root,
      doc: props.code,
      extensions: [
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        history(),
        lineNumbers(),
        // Neither invisible characters nor a long line may hide a part of a stranger's code.
        highlightSpecialChars(),
        EditorView.lineWrapping,
        keymap.of([{ key: "Mod-Enter", run: runKey }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "Python code", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          const typed = docChanged && !transactions.some((one) => one.isUserEvent("replace"));
          if (typed) current.current.onChange(state.doc.toString());
        }),
        notesByLine,
        theme,
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    if (doc.eq(view.state.toText(props.code))) return;
    const changes = { from: 0, to: doc.length, insert: props.code };
    view.dispatch({ changes, effects: showNotes.of([]), userEvent: "replace" });
  }, [props.code]);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: showNotes.of(props.noted === props.code ? props.notes : []) });
  }, [props.notes]);

  return <div class="wb-editor" ref={host} />;
}
