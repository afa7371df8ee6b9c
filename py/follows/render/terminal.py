"""What `follows judge` prints: the headline with its reasons, every verdict, the proof and the alignment."""

from collections.abc import Sequence
from itertools import groupby

from follows.render.layout import paragraph, table
from follows.render.printable import printable
from follows.render.proof import proof_lines
from follows.render.steps import Step, alignment_steps
from follows.render.sums import places_of_mean, shown_total
from follows.render.wording import (
    certainty,
    has_own_reasons,
    headline,
    reason_lines,
    reasons_title,
    score_text,
)
from follows.results import Judgement

_GAP = "-"
_MOST_WORDS_IN_A_GAP = 6
_LONGEST_TEXT_SHOWN = 2_000


def judgements_text(by_pair: Sequence[Sequence[Judgement]]) -> str:
    """Each inner sequence holds the methods' judgements of one hypothesis. All share a text."""
    text = by_pair[0][0].pair.text
    shown = text if len(text) <= _LONGEST_TEXT_SHOWN else f"({len(text.split()):,} words)"
    blocks = [paragraph("Text:         ", shown)]
    for number, judgements in enumerate(by_pair, 1):
        lead = f"Hypothesis {number}: " if len(by_pair) > 1 else "Hypothesis:   "
        hypothesis = paragraph(lead, judgements[0].pair.hypothesis)
        blocks.append("\n" * (len(by_pair) > 1) + hypothesis)
        blocks += [
            "\n" + "\n".join(f"  {line}".rstrip() for line in part) for part in _parts(judgements) if part
        ]
    return "\n".join(blocks)


def _parts(judgements: Sequence[Judgement]) -> list[list[str]]:
    judged = {each.method: each for each in judgements if each.verdict}
    if not judged:
        return [paragraph("", judgements[0].summary).split("\n")]
    leading = headline(judgements)
    verdicts = [(each.method, each.summary, score_text(each)) for each in judgements]
    aligned, matched = judged.get("alignment"), judged.get("lexical")
    return [
        _headline(leading) if leading else [],
        _passages(leading or next(iter(judged.values()))),
        table([("method", "verdict", "score"), *verdicts]),
        # The trees are long, so they are for someone who asks for `logic` alone.
        list(map(printable, proof_lines(judged["logic"], len(judgements) == 1))) if "logic" in judged else [],
        _alignment(aligned) if aligned else _matches(matched) if matched else [],
    ]


def _headline(judgement: Judgement) -> list[str]:
    lines = [f"{judgement.summary} ({certainty(judgement)})"]
    if judgement.reasons and not has_own_reasons(judgement.method):
        lines.append(f"{reasons_title(judgement.method)}:")
    for reason in reason_lines(judgement):
        lines += paragraph("  - ", reason).split("\n")
    return lines


def _passages(judgement: Judgement) -> list[str]:
    text, hypothesis = judgement.pair[:2]
    quoted = {
        f"Passage judged by {judgement.method}: ": [text[slice(*span)] for span in judgement.passages],
        "But also: ": [text[slice(*span)] for span in judgement.opposing],
        "Not borne out: ": [hypothesis[slice(*span)] for span in judgement.unsupported],
    }
    shown = (paragraph(lead, " … ".join(parts)) for lead, parts in quoted.items() if parts)
    return [line for each in shown for line in each.split("\n")]


def _alignment(judgement: Judgement) -> list[str]:
    rows = [("text", "hypothesis", "similarity", "running")]
    steps, terms = alignment_steps(judgement), [link.similarity for link in judgement.links]
    words = sum(step.hypothesis is not None for step in steps)
    places = places_of_mean(terms, words, judgement.score or 0, 3)
    for no_hypothesis, run in groupby(steps, lambda step: not step.hypothesis):
        # A long text would otherwise be one row a word.
        alike = list(run)
        rows += [_gap_row(alike, places)] if no_hypothesis else [_row(step, places) for step in alike]
    total = f"{shown_total(terms, places):z.{places}f}"
    return [
        *table(rows, numbers=(2, 3)),
        f"alignment: {total} / {words} word{'s' * (words != 1)} = {score_text(judgement)}",
    ]


def _row(step: Step, places: int) -> tuple[str, str, str, str]:
    text, hypothesis = (word.text if word else _GAP for word in (step.text, step.hypothesis))
    return (
        text,
        hypothesis,
        f"{step.similarity:z.{places}f}" if step.text else "",
        f"{step.running:z.{places}f}",
    )


def _gap_row(steps: list[Step], places: int) -> tuple[str, str, str, str]:
    words = [step.text.text for step in steps if step.text]
    if len(words) > _MOST_WORDS_IN_A_GAP:
        words = [*words[:2], f"({len(words) - 4} more)", *words[-2:]]
    return " ".join(words), _GAP, "", f"{steps[-1].running:z.{places}f}"


def _matches(judgement: Judgement) -> list[str]:
    text, hypothesis = judgement.pair[:2]
    rows = [
        (text[slice(*link.text)], hypothesis[slice(*link.hypothesis)], link.relation)
        for link in judgement.links
    ]
    return table([("text", "hypothesis", "match"), *rows]) if rows else []
