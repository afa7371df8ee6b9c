"""Natural logic (MacCartney and Manning) over the dependency parse.

A hypothesis follows only if it can be derived from the text by steps that each keep truth. Where the paper
joins seven relations along any chain of edits, this keeps to entailment, and proves a contradiction by
deriving what the other side rules out. `polarity` marks the words, `edits`, `equivalences`, `consequences`
and `chaining` hold the steps, and `search` looks for a path.
"""

from functools import cached_property, lru_cache, partial

from follows.methods.batch import Batch
from follows.methods.logic import signals, steps
from follows.methods.logic.discourse import Utterance, utterances
from follows.methods.logic.edits import Edit, Editor
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.outcome import SIGNAL_KINDS, Outcome, Signal, Step, Working
from follows.methods.logic.phrase import LONGEST_SENTENCE
from follows.methods.logic.prover import Side, contradiction, entailment
from follows.methods.logic.search import Derivation, Fact
from follows.resources import Resources
from follows.results import Explanation, Judgement, Link, Reason, Verdict
from follows.syntax.parser import Parser

NAME = "logic"
_SIDES_KEPT = 32


class Attempt:
    """The search for one pair. Its verdict is worked out at once, and the rest when it is asked for."""

    def __init__(self, text: Side, hypothesis: Side) -> None:
        self.text, self.hypothesis = text, hypothesis
        self.proof = entailment(text, hypothesis)
        self.clash = contradiction(text, hypothesis)
        # A text that both gives and denies the hypothesis is at odds with itself.
        self.at_odds = bool(self.proof and self.clash)
        if self.at_odds:
            self.proof = self.clash = None
        self.verdict: Verdict = "entailment" if self.proof else "contradiction" if self.clash else "neutral"
        self.derivations: list[Derivation] = [self.clash.derivation] if self.clash else self.proof or []

    @cached_property
    def gap(self) -> tuple[Utterance, Fact, list[Edit]] | None:
        """The first sentence that is not proved, the text's nearest one, and the edits between them."""
        goals = self.hypothesis.typed
        if self.derivations or not goals or not self.text.utterances:
            return None
        goal = next((it for it in goals[:-1] if not self.text.derive(it)), goals[-1])
        said = signals.nearest(self.text.utterances, goal.sentence)
        if max(len(said.sentence.words), len(goal.sentence.words)) > LONGEST_SENTENCE:
            return None
        return said, goal, Editor(said.sentence, goal.sentence).path(valid=False) or []

    @cached_property
    def outcome(self) -> Outcome:
        used = tuple(
            span
            for fact in self.used
            if fact in self.text.typed
            for span in signals.spans(fact.sentence.words)
        )
        claim = signals.spans([it for fact in self.hypothesis.typed for it in fact.sentence.words])
        found = []
        if self.proof:
            found.append(
                Signal("proved", "The hypothesis follows by steps that each keep truth.", used, claim)
            )
        elif self.clash:
            found.append(
                Signal("contradicted", f"The two cannot both be true: {self.clash.rule}", used, claim)
            )
        elif self.at_odds:
            found.append(Signal("withdrawn", "The text both gives this and denies it.", (), claim))
        elif self.gap:
            said, goal, edits = self.gap
            found += signals.signals(said, goal.sentence, edits)
            if (
                len(self.text.typed) == 1
                and self.text.stated
                and self.hypothesis.derive(self.text.stated[0], introduces=False)
            ):
                statement = "It is the text that follows from the hypothesis."
                found.append(Signal("reverse", statement, signals.spans(said.sentence.words), claim))
        return Outcome(
            self.verdict, tuple(sorted(dict.fromkeys(found), key=lambda it: SIGNAL_KINDS.index(it.kind)))
        )

    @cached_property
    def used(self) -> list[Fact]:
        parts = [*self.derivations, *([self.clash.denied] if self.clash else [])]
        return list(dict.fromkeys(fact for part in parts for fact in steps.origins(part)))

    def working(self, text: str, hypothesis: str) -> Working:
        lines = [step for it in self.derivations for step in steps.written(it)]
        missing = [
            it.statement
            for it in self.outcome.signals
            if it.kind not in ("proved", "contradicted", "reverse", "right_direction")
        ]
        shown = [it.sentence for it in self.text.typed if it in self.used]
        if self.clash:
            *before, last = steps.written(self.clash.denied)
            lines += [
                *before,
                last._replace(rule=f"{last.rule} It cannot hold with step {len(lines)}: {self.clash.rule}"),
            ]
        elif self.proof and (len(self.proof) > 1 or len(lines) == 1):
            lines.append(
                Step(
                    hypothesis.strip(),
                    "Each part has been proved." if len(self.proof) > 1 else "The hypothesis says the same.",
                )
            )
        elif self.gap:
            said, goal, edits = self.gap
            shown, lines = [said.sentence], [Step(said.typed, "The nearest sentence of the text.")]
            missing += signals.unmatched(said.sentence, goal.sentence, edits)
        missing += [
            f"The hypothesis is a {it.force}, which asserts nothing."
            for it in self.hypothesis.utterances
            if it.force in ("question", "command")
        ]
        if not self.derivations and not missing:
            missing.append("No chain of known steps leads from the text to the hypothesis.")
        return Working(
            tuple(lines),
            tuple(missing),
            tuple(steps.marked_words(it, text) for it in shown),
            tuple(steps.marked_words(it.sentence, hypothesis) for it in self.hypothesis.typed),
        )

    def explanation(self, text: str, hypothesis: str) -> Explanation:
        links = []
        for it in self.derivations if self.proof else ():
            for edit in it.edits:
                sides = (
                    signals.spans(steps.cut(it.fact.sentence, edit.old)),
                    signals.spans(steps.cut(it.goal.sentence, edit.new)),
                )
                links += [Link(one, other, 1.0, edit.reason) for one, other in zip(*sides, strict=False)]
        reasons = tuple(
            Reason(it.kind, it.statement, self.verdict, 1.0, it.text, it.hypothesis)
            for it in self.outcome.signals
            if it.kind != "right_direction"
        )
        working = self.working(text, hypothesis)
        proof = {
            "steps": [{"sentence": it.sentence, "rule": it.rule} for it in working.steps],
            "missing": list(working.missing),
            "text": [[it._asdict() for it in sentence] for sentence in working.text],
            "hypothesis": [[it._asdict() for it in sentence] for sentence in working.hypothesis],
        }
        return Explanation(tuple(dict.fromkeys(links)), reasons, proof=proof)


class _Reader:
    """Keeps what has been derived from recent texts, as one side stays the same while the other is typed."""

    def __init__(self, resources: Resources) -> None:
        self.parser, self.know = resources.shared(Parser), resources.shared(Knowledge)
        self.side = lru_cache(_SIDES_KEPT)(self._side)

    def _side(self, source: str, title: str) -> Side:
        return Side(utterances(source, self.parser.parse(source), self.know), title)


def attempts(batch: Batch) -> list[Attempt]:
    reader = batch.resources.shared(_Reader)
    found = []
    for start in range(0, len(batch.pairs), _SIDES_KEPT):
        pairs = batch.pairs[start : start + _SIDES_KEPT]
        reader.parser.parse_all([side for pair in pairs for side in (pair.text, pair.hypothesis)])
        found += [
            Attempt(
                reader.side(it.text, "From the text."), reader.side(it.hypothesis, "From the hypothesis.")
            )
            for it in pairs
        ]
    return found


def outcomes(batch: Batch) -> list[Outcome]:
    """For other methods, through `batch.once`."""
    return [it.outcome for it in batch.once(attempts)]


def judge(batch: Batch) -> list[Judgement]:
    signature = batch.signature(NAME, lexicon=batch.resources.lexicon.id)
    return [
        Judgement(
            pair,
            NAME,
            it.verdict,
            float(it.verdict == "entailment"),
            signature,
            partial(it.explanation, pair.text, pair.hypothesis),
            working=partial(it.working, pair.text, pair.hypothesis),
        )
        for pair, it in zip(batch.pairs, batch.once(attempts), strict=True)
    ]
