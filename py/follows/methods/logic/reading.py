"""Turns the parser's tree into a phrase: without punctuation, and with "a lot of" as one word."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import groupby

from follows.methods.logic.knowledge import Knowledge
from follows.methods.logic.phrase import Phrase, determiner, sentence_case, spell
from follows.syntax.tree import Sentence, Token

LONGEST_SENTENCE = 100
"""A longer one gets no structure, so that only a copy of it follows."""

_PUNCTUATION = frozenset(",.;:!?\"'`()[]-–—…“”‘’")
_UNCONTRACTED = {"n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will"}


def read(sentence: Sentence, source: str, know: Knowledge, typed: bool = True) -> Phrase | None:
    """None if the sentence has no word."""
    tokens = _joined(sentence.tokens, source, know)
    kept = [it for it in tokens if it.tag == "POS" or not _PUNCTUATION.issuperset(it.form)]
    places = {token.index: at for at, token in enumerate(kept)}
    heads = [places.get(it.head, -1) for it in kept]
    leaves = [_leaf(it, kept[at - 1] if at else None, source, know, typed) for at, it in enumerate(kept)]
    # An object of a noun, an auxiliary or half a compound is the mark of a parse that has gone astray.
    hosts = (kept[head] for it, head in zip(leaves, heads, strict=True) if it.role == "obj")
    astray = any(it.relation in ("compound", "aux") or (it.tag == "NNS" and it.head < 0) for it in hosts)
    if len(kept) > LONGEST_SENTENCE or heads.count(-1) != 1 or astray:
        leaves = [it.but(relation="dep") for it in leaves]
        return leaves[0].but(relation="root").plus(right=leaves[1:]) if leaves else None
    for at, it in enumerate(kept[1:], 1):
        # In "a man in a hat which is red", the parser often takes "which" for the man.
        if it.form == "which" and kept[heads[at]].relation == "acl:relcl" and kept[at - 1].upos == "NOUN":
            noun = heads[heads[at]]
            heads[heads[at]] = at - 1 if heads[at - 1] == noun and know.is_person(kept[noun].lemma) else noun

    def forest(start: int, end: int, parent: int) -> Iterator[Phrase]:
        # Each phrase must be an unbroken run of words, so a word whose arc crosses another loses its role.
        def top(at: int) -> int:
            while start <= heads[at] < end:
                at = heads[at]
            return at

        for head, group in groupby(range(start, end), top):
            run, it = list(group), leaves[head]
            if head not in run:
                yield from forest(run[0], run[-1] + 1, parent)
            elif len(run) == 1 and heads[head] == parent:
                yield it
            else:
                left, right = (*forest(run[0], head, head), *it.left), (*forest(head + 1, run[-1] + 1, head),)
                yield it.but(left=left, right=right, relation=it.relation if heads[head] == parent else "dep")

    return next(forest(0, len(kept), -1))


def reread(words: Sequence[Phrase], know: Knowledge) -> Phrase:
    """The tree of a sentence that a rule has made word by word."""
    source = sentence_case(spell(words)[0]) + "."
    first, *more = know.parser.parse(source)
    tree = None if more else read(first, source, know, typed=False)
    return tree or Phrase(source[:-1], source, source, "X", "FW", "root")


def _leaf(token: Token, before: Token | None, source: str, know: Knowledge, typed: bool) -> Phrase:
    text, form, lemma, upos, tag = token.text, token.form, token.lemma, token.upos, token.tag
    between = source[before.end : token.start] if before else " "
    if between != " ":
        mark = between.replace("(", ",").replace(")", ",").strip(" \t\r\n\"'“”‘’[]")[:1]
        between = {"": " " if between else "", "-": " – "}.get(mark, f"{mark} ")
    if form in _UNCONTRACTED and upos in ("AUX", "PART"):
        text = form = lemma = _UNCONTRACTED[form]
        between = " "
    if not before and tag == "NNS" and know.is_name(form):
        lemma, upos, tag = form, "PROPN", "NNP"
    if not before and upos != "PROPN" and text[1:] == text[1:].lower() and text != "I":
        text = text.lower()
    span, gap = token.span if typed else None, (before.form if before else "", between)
    if form in know.pronouns:
        # "Nobody" becomes "no person", so that the rules for nouns apply.
        first, noun = know.pronouns[form].split()
        left = (determiner(first).but(span=span, gap=gap),)
        return Phrase(noun, noun, noun, "NOUN", "NN", token.relation, span, left=left)
    if (
        before
        and text.islower()
        and source[token.start - 1] in '"“'
        and source[token.end :][:2].strip(",.")[:1] in ('"', "”")
    ):
        # Quotation marks round one word may mean that it does not apply.
        text = form = lemma = f"“{text}”"
    lemma = form if tag == "NN" and upos == "NOUN" else lemma
    return Phrase(text, form, lemma, upos, tag, token.relation, span, gap, token.amount, token.date)


def _joined(tokens: list[Token], source: str, know: Knowledge) -> list[Token]:
    """Makes one token of "no longer" and of "a lot of", which then depends on the noun after it."""
    forms, kept, at = tuple(it.form for it in tokens), [], 0
    sizes = [
        max((len(it) for it in know.set_phrases.get(form, ()) if forms[at : at + len(it)] == it), default=1)
        for at, form in enumerate(forms)
    ]
    if max(sizes) == 1:
        return tokens
    tokens = list(map(copy, tokens))

    def above(token: Token) -> list[int]:
        return [] if token.head < 0 else [token.head, *above(tokens[token.head])]

    while at < len(tokens):
        size = sizes[at]
        run, form, inside = tokens[at : at + size], " ".join(forms[at : at + size]), range(at, at + size)
        outer = [it for it in run if it.head not in inside]
        one, noun = min(outer, key=lambda it: len(above(it))) if size > 1 else run[0], tokens[outer[-1].head]
        if size > 1 and form in know.determiners:
            tied = noun.head in inside or all(it not in inside for it in above(noun))
            if outer[-1].head < inside.stop or not tied or not noun.tag.startswith(("NN", "JJ", "CD")):
                one, size = run[0], 1
            else:
                if noun.head in inside:
                    noun.head, noun.relation = one.head, one.relation
                one.head, one.relation, one.upos, one.tag = noun.index, "det", "DET", "DT"
        elif size > 1 and form not in know.pronouns and one.relation not in ("root", "obj"):
            one.relation, one.upos, one.tag = "advmod", "ADV", "RB"
        if size > 1:
            for it in tokens:
                if it.head in inside and it is not one:
                    it.head = noun.index if form in know.determiners else one.index
            one.start, one.end, one.amount = run[0].start, run[-1].end, None
            one.text, one.form, one.lemma = source[one.start : one.end], form, form
        kept.append(one)
        at += size
    return kept
