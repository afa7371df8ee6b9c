"""The text has the words, but under "not", "if", "every" or the like. `logic` marks where these reach."""

from collections.abc import Iterator
from math import prod

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding
from follows.methods.features.words import Word
from follows.methods.logic.modifiers import obstacle, idioms
from follows.methods.logic.phrase import Phrase
from follows.methods.logic.polarity import DOWN, UP, Operator
from follows.resources.lexicon.relations import Relation

_TIMING = ("while", "as", "after", "by", "for", "in", "upon", "with")
_OFTEN_TRUE = ("to", "have", "would", "when", "originally", "initially", "previously", "officially")
_FORCES = {"quotation": "reported", "command": "embedded"}
_PARTIAL = ("hardly", "scarcely", "barely", "rarely", "seldom")
_QUALIFYING = ("advmod", "det:predet", "discourse", "dep", "compound:prt")
_IDLE = ("filler", "negation", "negative_polarity")
_MAY_CHANGE = "the hypothesis leaves out {t[0]}, which may change what {h[0]} means"
_MAY = {"may", "might", "can", "could"}
_WIDENING = (Relation.HYPERNYM, Relation.PART_OF)
_RESTRICTING = ("amod", "compound", "nmod", "obl", "acl", "advmod", "advcl", "obj", "xcomp")


def _negations(words: list[Word]) -> dict[Phrase, list[Word]]:
    """Each word such as "not", with the words that it denies."""
    found: dict[Phrase, list[Word]] = {}
    for word in words:
        for op in word.operators if word.denied else ():
            if op.effect == "negates":
                found.setdefault(op.trigger, []).append(word)
    return found


def _is_full(trigger: Phrase, word: Word) -> bool:
    """As "never" is, and "seldom" and "not all" are not."""
    know = word.sentence.know
    return trigger.lemma not in _PARTIAL and know.determiners.get(trigger.form) not in ("few", "not_all")


def _weaker_denial(words: list[Word], partners: dict[Word, Word], ours: Phrase) -> Iterator[Finding]:
    theirs = [op.trigger for word in words for op in partners[word].operators if op.effect == "negates"]
    if not any(_is_full(it, words[0]) for it in theirs):
        yield finding("overstated", "the text says {t[0]}, the hypothesis {h[0]}", theirs[:1], [ours])


def denial(pair: Comparison) -> Iterator[Finding]:
    """One side denies what the other affirms. They exclude each other if nothing more is denied than that."""
    answers = {word: match.word for word, match in pair.matches.items()}
    narrower = {
        it.word: word
        for word, found in pair.related.items()
        for it in found
        if it.relation == Relation.HYPONYM
    }
    for side, words, partners in (("text", pair.text, pair.claims), ("hypothesis", pair.hypothesis, answers)):
        for trigger, denied in _negations(words).items():
            shared = [word for word in denied if word in partners]
            if not shared or any(partners[word].denied for word in shared):
                if shared and side == "hypothesis" and _is_full(trigger, shared[0]):
                    yield from _weaker_denial(shared, partners, trigger)
                continue
            if side == "hypothesis" and any(pair.matches[it].relation == Relation.ANTONYM for it in shared):
                continue
            sentence = denied[0].sentence
            head = sentence.head.get(trigger, trigger)
            central = [it for it in shared if it.phrase in (head, sentence.clause(head))]
            word = (central or shared)[0]
            subjects = [it for one in denied for it in one.fillers("subject")]
            lacking = [
                it
                for it in denied + subjects
                if it not in narrower and partners.keys().isdisjoint(it.reach(0.3))
            ]
            wording = f"only the {side} has {{{side[0]}[0]}} under {{{side[0]}[1]}}"
            sides = [word, trigger], [partners[word]]
            theirs, ours = sides if side == "text" else sides[::-1]
            found = finding(
                "denial" if central else "negated", wording, theirs, ours, bool(central) and not lacking
            )
            yield found


def _is_taken_for_granted(word: Word, op: Operator) -> bool:
    """In "he denied meeting Ann, who is a nurse", she is a nurse all the same."""
    sentence, phrase = word.sentence, word.phrase
    while phrase in sentence.head and sentence.place[head := sentence.head[phrase]] in op.stretch:
        describes = phrase.role in ("acl", "amod", "compound", "nmod") and sentence.refers(head)
        if describes or phrase.role == "appos":
            return True
        phrase = head
    return word.kind == "name"


def _is_directly_under(word: Word, op: Operator) -> bool:
    """With no other clause between them, so that little depends on the parse."""
    heads, phrase = word.sentence.head, word.phrase
    while phrase.role in ("xcomp", "conj") and op.trigger not in (heads[phrase], *phrase.left):
        phrase = heads[phrase]
    host = heads.get(op.trigger)
    # "If" hangs from its own clause, but also reaches the one above that.
    above = heads.get(host) if host and op.trigger.role == "mark" else None
    return word.is_predicate and (heads.get(phrase) is op.trigger or phrase in (host, above, op.trigger))


def _doubt(word: Word, op: Operator) -> str | None:
    """What an operator makes of a word under it. A proof must stop at more of them than need object here."""
    trigger = op.trigger
    if trigger.lemma in _TIMING or _is_taken_for_granted(word, op):
        return None
    if trigger.lemma in word.sentence.know["reporting"] or trigger.marker.startswith("accord"):
        return "reported"
    if trigger.role in ("parataxis", "dep") and not trigger.first("ccomp", "xcomp"):
        return "reported" if trigger.upos == "VERB" and not trigger.first("obj", "obl") else None
    return "not_asserted" if _is_directly_under(word, op) and trigger.lemma not in _OFTEN_TRUE else "embedded"


def assertion(pair: Comparison) -> Iterator[Finding]:
    """The text has what the hypothesis states only in a question, a condition, a wish or someone's words."""
    echoed = {it.phrase for it in pair.claims}
    for word, (other, *_) in pair.matches.items():
        if not word.is_predicate and not (word.phrase.role == "nsubj" and word.sentence.root.lemma == "be"):
            continue
        if other.force == "withdrawn" != word.force:
            yield finding("withdrawn", "the text takes back what it says with {t[0]}", [other], [word])
        elif other.force not in ("statement", word.force):
            wording = f"the text has {{t[0]}} in what was read as a {other.force}"
            yield finding(_FORCES.get(other.force, "not_asserted"), wording, [other], [word])
        ours = {op.trigger.lemma for op in word.operators if op.effect == "suspends"}
        for op in other.operators:
            trigger = op.trigger
            shared = trigger.lemma in ours or trigger in echoed or (trigger.upos == "AUX" and ours & _MAY)
            if op.effect == "suspends" and not shared and (doubt := _doubt(other, op)):
                # A hypothesis that hedges or foretells may only have put the text's doubt in other words.
                hedged = (
                    doubt == "not_asserted"
                    and (ours or word.phrase.tense == "will")
                    and trigger.role != "mark"
                )
                trigger = (
                    trigger.first("cc") or trigger
                    if trigger.role == "conj" and not trigger.first("ccomp", "xcomp")
                    else trigger
                )
                wording = "only the text has {t[0]} under {t[1]}"
                yield finding("embedded" if hedged else doubt, wording, [other, trigger], [word])


def _turning(word: Word) -> list[Phrase]:
    """What keeps a word's place from being upward, apart from verbs and determiners that are merely unknown."""
    known = [op for op in word.operators if op.sign == DOWN or op.effect != "suspends"]
    return [] if prod(op.sign for op in known) == UP else [op.trigger for op in known if op.sign != UP]


def direction(pair: Comparison) -> Iterator[Finding]:
    """Where a place is not upward, no word may be widened and no modifier left out."""
    if pair.narrowing:
        wording = "{h[0]} only narrows what is denied, supposed or said of all"
        yield finding("right_direction", wording, [], pair.narrowing)
    kept = {it.phrase for it in pair.claims}
    for word, (other, relation, *_) in pair.matches.items():
        if not (causes := _turning(word)):
            continue
        where = "in a statement about a whole kind" if causes[0].upos == "NOUN" else "under {h[1]}"
        if relation in _WIDENING:
            wording = f"{{h[0]}} is more general than {{t[0]}}, which is not safe {where}"
            yield finding("wrong_direction", wording, [other], [word, causes[0]])
        elif word.kind != "name":
            for _, _, dropped in other.ties:
                if (
                    _restricts(dropped, other)
                    and kept.isdisjoint(dropped.phrase.words())
                    and _turning(dropped)
                ):
                    wording = f"the hypothesis leaves out {{t[0]}}, which is not safe {where}"
                    yield finding("wrong_direction", wording, [dropped], [word, causes[0]])


def _restricts(modifier: Word, host: Word) -> bool:
    first = modifier.sentence.words[modifier.sentence.stretch[modifier.phrase].start]
    aside = "," in first.gap[1] or modifier.lemma in modifier.sentence.know["negative_polarity"]
    return modifier.phrase in host.phrase.all(*_RESTRICTING) and not aside


def lost_meaning(pair: Comparison) -> Iterator[Finding]:
    """A fake gun is no gun, and a hot dog no dog. Nor may a word be left out that `logic` does not know."""
    claims = {word.phrase: claim for word, claim in pair.claims.items()}
    forms = {it.form for sentence in {word.sentence for word in pair.hypothesis} for it in sentence.words}
    for other, word in pair.claims.items():
        sentence, host, know = other.sentence, other.phrase, other.sentence.know
        if pair.matches[word].support < 1:
            if idiom := host.role == "obj" and idioms(sentence).get(host):
                yield finding("meaning_changed", f"“{idiom}” has a meaning of its own", [other], [word])
            continue
        for it in host.all(*_RESTRICTING, *_QUALIFYING):
            if (
                it.form in forms
                or any(it.lemma in know[name] for name in _IDLE)
                or not claims.keys().isdisjoint(it.words())
            ):
                continue
            why = obstacle(sentence, it, host)
            if it.role in ("amod", "compound") and other.kind == "noun":
                changes = why or know.is_idiom(f"{it.form} {host.lemma}", host.lemma, "n")
                yield from [finding("meaning_changed", _MAY_CHANGE, [it, other], [word])] if changes else ()
            elif why:
                yield finding("limit_dropped", _MAY_CHANGE, [it, other], [word])
            elif why is None and it in host.all(*_QUALIFYING):
                yield finding("unexplained", "no rule allows {t[0]} to be left out", [it], [word])
