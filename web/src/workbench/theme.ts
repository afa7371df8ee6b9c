/** The editor in the page's own colours, which reach into its shadow root as custom properties. */

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const theme = [
  EditorView.theme({
    "&": { maxHeight: "max(20rem, 70vh)", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "2px solid var(--accent)", borderRadius: "var(--radius-s)" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", borderRadius: "var(--radius-s)" },
    ".cm-content, .cm-gutter": { minHeight: "19rem" },
    ".cm-content": { padding: "var(--space-2) 0", caretColor: "var(--ink)" },
    ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
    ".note": {
      margin: "0 var(--space-2) 0 var(--space-5)",
      padding: "0 var(--space-2)",
      borderLeft: "3px solid var(--edge)",
      background: "var(--sunken)",
      fontSize: "var(--text-xs)",
      whiteSpace: "pre-wrap",
    },
    ".note.failure": { borderColor: "var(--no)", background: "var(--no-soft)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: tags.string, color: "var(--yes)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--unsure)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
    ]),
  ),
];
