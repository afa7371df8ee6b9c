"""Natural logic (MacCartney and Manning) over the dependency parse.

A hypothesis follows only if it can be derived from the text by steps that each keep truth. Where the paper
joins seven relations along any chain of edits, this keeps to entailment, and proves a contradiction by
deriving what the other side rules out. `polarity` marks the words, `edits`, `equivalences`, `consequences`
and `chaining` hold the steps, and `search` looks for a path.
"""

from functools import cached_property, lru_cache, partial

from follows.methods.batch import Batch
from follows.methods.logic.edits import BY_WORDNET
from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.outcome import Signal, Step, Working
from follows.methods.logic.polarity import DOWN
from follows.methods.logic.prover import Side, contradiction, entailment
from follows.methods.logic.search import Fact
from follows.methods.logic.signals import Gap, spans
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

    @property
    def only_rewords(self) -> bool:
        """Whether the proof takes a word in one of WordNet's senses, and has no place but upward ones."""
        steps = [(it.goal.sentence, edit) for it in self.proof or () for edit in it.edits]
        is_upward = all(op.sign != DOWN for sentence, _ in steps for op in sentence.operators)
        return is_upward and any(edit.reason.startswith(BY_WORDNET) for _, edit in steps)

    @cached_property
    def gap(self) -> Gap | None:
        """For the first sentence that is not proved."""
        goals = self.hypothesis.typed
        if self.used or self.at_odds or not goals or not self.text.utterances:
            return None
        goal = next((it for it in goals[:-1] if not self.text.derive(it)), goals[-1])
        return Gap(self.text.utterances, goal.sentence)

    @cached_property
    def signals(self) -> list[Signal]:
        """What the verdict rests on."""
        used = tuple(span for it in self.used if it in self.text.typed for span in spans(it.sentence.words))
        claim = spans([it for fact in self.hypothesis.typed for it in fact.sentence.words])
        if self.proof:
            return [Signal("proved", "The hypothesis follows by steps that each keep truth.", used, claim)]
        if self.clash:
            return [Signal("contradicted", f"The two cannot both be true: {self.clash.rule}.", used, claim)]
        if self.at_odds:
            return [Signal("withdrawn", "The text both gives this and denies it.", (), claim)]
        return self.gap.signals() if self.gap and self.hypothesis.stated else []

    def working(self) -> Working:
        text, hypothesis = self.text, self.hypothesis
        steps = [step for it in self.proof or () for step in written(it)]
        shown = [it.sentence for it in text.typed if it in self.used]
        missing = [] if self.used else [it.statement for it in self.signals]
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
        reasons = tuple(
            Reason(it.kind, it.statement, self.verdict, 1.0, it.text, it.hypothesis) for it in self.signals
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


def judge(batch: Batch) -> list[Judgement]:
    signature = batch.signature(NAME, lexicon=batch.resources.lexicon.id)
    return [
        Judgement(
            pair, NAME, it.verdict, float(bool(it.proof)), signature, it.explanation, working=it.working
        )
        for pair, it in zip(batch.pairs, batch.once(attempts), strict=True)
    ]
