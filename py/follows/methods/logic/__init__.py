"""Natural logic (MacCartney and Manning) over the dependency parse.

A hypothesis follows only if it can be derived from the text by steps that each keep truth. Where the paper
joins seven relations along any chain of edits, this keeps to entailment, and proves a contradiction by
deriving what the other side rules out. `polarity` marks the words, `edits`, `equivalences`, `consequences`
and `chaining` hold the steps, and `search` looks for a path.
"""

from functools import cached_property, lru_cache, partial

from follows.methods.batch import Batch
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.outcome import SIGNAL_KINDS, Outcome, Signal, Step, Working
from follows.methods.logic.prover import Side, contradiction, entailment
from follows.methods.logic.search import Fact
from follows.methods.logic.signals import Gap, lacking, spans
from follows.methods.logic.steps import marked_words, origins, written
from follows.resources import Resources
from follows.results import Explanation, Judgement, Link, Reason, Verdict

NAME = "logic"
_SIDES_KEPT = 32


class Attempt:
    """The search for one pair. Its verdict is worked out at once, and the rest when it is asked for."""

    def __init__(self, text: Side, hypothesis: Side) -> None:
        self.text, self.hypothesis = text, hypothesis
        proof, clash = entailment(text, hypothesis), contradiction(text, hypothesis)
        # A text that both gives and denies the hypothesis is at odds with itself.
        self.at_odds = bool(proof and clash)
        self.proof, self.clash = (None, None) if self.at_odds else (proof, clash)
        self.verdict: Verdict = "entailment" if self.proof else "contradiction" if self.clash else "neutral"
        used = [fact for it in self.proof or () for fact in origins(it)]
        if self.clash:
            used = origins(self.clash.derivation) + origins(self.clash.denied)
        self.used: list[Fact] = list(dict.fromkeys(used))

    @cached_property
    def gap(self) -> Gap | None:
        """For the first sentence that is not proved."""
        goals = self.hypothesis.typed
        if self.used or self.at_odds or not goals or not self.text.utterances:
            return None
        goal = next((it for it in goals[:-1] if not self.text.derive(it)), goals[-1])
        return Gap(self.text.utterances, goal)

    @cached_property
    def outcome(self) -> Outcome:
        text, goals, found = self.text, self.hypothesis.typed, []
        used = tuple(span for it in self.used if it in text.typed for span in spans(it.sentence.words))
        claim = spans([it for fact in goals for it in fact.sentence.words])
        if self.proof:
            found = [Signal("proved", "The hypothesis follows by steps that each keep truth.", used, claim)]
        elif self.clash:
            found = [Signal("contradicted", f"The two cannot both be true: {self.clash.rule}.", used, claim)]
        elif self.at_odds:
            found.append(Signal("withdrawn", "The text both gives this and denies it.", (), claim))
        elif self.hypothesis.stated and self._is_near() and self.gap:
            found += self.gap.signals()
            is_single = len(text.typed) == len(text.stated) == 1
            if is_single and self.hypothesis.derive(text.stated[0], introduces=False):
                statement = "It is the text that follows from the hypothesis."
                found.append(Signal("reverse", statement, spans(self.gap.old.words), claim))
        ordered = sorted(dict.fromkeys(found), key=lambda it: SIGNAL_KINDS.index(it.kind))
        return Outcome(self.verdict, tuple(ordered))

    def _is_near(self) -> bool:
        is_short = len(self.text.tokens) <= len(self.hypothesis.tokens) + 2
        return is_short or any(lacking(it.sentence, self.text.reach) <= 1 for it in self.hypothesis.typed)

    def working(self) -> Working:
        text, hypothesis = self.text, self.hypothesis
        steps = [step for it in self.proof or () for step in written(it)]
        shown = [it.sentence for it in text.typed if it in self.used]
        said = [it for it in self.outcome.signals if it.kind not in ("reverse", "right_direction")]
        missing = [] if self.used else [it.statement for it in said]
        if self.clash:
            steps = list(written(self.clash.derivation))
            *before, last = written(self.clash.denied)
            rule = f"{last.rule} It cannot hold with step {len(steps)}: {self.clash.rule}."
            steps += [*before, last._replace(rule=rule)]
        elif self.proof and (len(self.proof) > 1 or len(steps) == 1):
            rule = "Each part has been proved." if len(self.proof) > 1 else "The hypothesis says the same."
            steps.append(Step(hypothesis.source.strip(), rule))
        elif self.gap:
            shown, steps = [self.gap.old], [Step(self.gap.said.typed, "The nearest sentence of the text.")]
            missing = missing or list(self.gap.unmatched())
        for force in sorted({it.force for it in hypothesis.utterances} & {"question", "command"}):
            missing.append(f"The hypothesis has a {force}, which asserts nothing.")
        if not self.used and not missing:
            missing.append("No chain of known steps leads from the text to the hypothesis.")
        marked = tuple(marked_words(it.sentence, hypothesis.source) for it in hypothesis.typed)
        sources = tuple(marked_words(it, text.source) for it in shown)
        return Working(tuple(steps), tuple(missing), sources, marked)

    def explanation(self) -> Explanation:
        links = []
        for fact, edits, goal in self.proof or ():
            for edit in edits:
                sides = spans(fact.sentence.cut(edit.old)), spans(goal.sentence.cut(edit.new))
                links += [Link(one, other, 1.0, edit.reason) for one, other in zip(*sides, strict=False)]
        signals = [it for it in self.outcome.signals if it.kind != "right_direction"]
        reasons = tuple(
            Reason(it.kind, it.statement, self.verdict, 1.0, it.text, it.hypothesis) for it in signals
        )
        working = self.working()
        proof = {
            "steps": [{"sentence": it.sentence, "rule": it.rule} for it in working.steps],
            "missing": list(working.missing),
            "text": [[it._asdict() for it in sentence] for sentence in working.text],
            "hypothesis": [[it._asdict() for it in sentence] for sentence in working.hypothesis],
        }
        return Explanation(tuple(dict.fromkeys(links)), reasons, proof=proof)


class Prover:
    """Keeps what has been derived from recent texts, as one side stays the same while the other is typed."""

    def __init__(self, resources: Resources) -> None:
        self.know = resources.shared(Knowledge)
        self._side = lru_cache(_SIDES_KEPT)(partial(Side, know=self.know))

    def attempt(self, text: str, hypothesis: str) -> Attempt:
        return Attempt(self._side(text, "From the text."), self._side(hypothesis, "From the hypothesis."))


def attempts(batch: Batch) -> list[Attempt]:
    prover = batch.resources.shared(Prover)
    prover.know.parser.parse_all([side for pair in batch.pairs for side in (pair.text, pair.hypothesis)])
    return [prover.attempt(pair.text, pair.hypothesis) for pair in batch.pairs]


def outcomes(batch: Batch) -> list[Outcome]:
    """For other methods, through `batch.once`."""
    return [it.outcome for it in batch.once(attempts)]


def judge(batch: Batch) -> list[Judgement]:
    signature = batch.signature(NAME, lexicon=batch.resources.lexicon.id)
    return [
        Judgement(
            pair, NAME, it.verdict, float(bool(it.proof)), signature, it.explanation, working=it.working
        )
        for pair, it in zip(batch.pairs, batch.once(attempts), strict=True)
    ]
