"""What verbs, and the nouns and adjectives made from them, say about the clauses that they govern."""

from follows.syntax.word import Word, word_set, word_table

ATTITUDES = word_table(
    # The clause holds whether or not the verb is negated.
    factive="""know realise realize regret discover notice remember forget learn recall reveal acknowledge
        admit aware glad sorry happy sad surprised proud pleased fact enjoy resent""",
    # The clause holds if the verb does.
    implicative="""manage succeed happen bother dare begin start continue keep finish force cause make help
        get prove show confirm find see hear watch establish demonstrate able true go come become let lead
        use turn""",
    # The clause fails if the verb holds.
    preventive="""fail refuse neglect decline avoid prevent stop block refrain unable cease quit false untrue
        give_up myth failure refusal impossible""",
    report="""say report tell announce state write add note explain declare indicate testify inform warn
        conclude mention statement announcement""",
    belief="""claim believe think allege suspect suppose assume imagine dream guess feel fear suggest argue
        insist accuse charge rumour rumor speculate seem appear doubt deny dispute pretend belief allegation
        theory suspicion speculation lie reckon consider doubtful uncertain unclear estimate""",
    question="ask wonder question investigate check debate discuss",
    intention="""try attempt want wish hope plan intend aim seek promise threaten offer propose decide agree
        expect predict forecast prepare need like love prefer urge order advise encourage invite
        persuade allow permit require recommend request demand vow pledge schedule mean struggle wait effort
        intention proposal decision bid ready willing eager about due call campaign plot afraid set slate""",
    possibility="possible likely unlikely probable possibility chance risk",
)

CLAUSE_TAKERS = (
    frozenset(ATTITUDES) | {"mean", "understand", "ensure", "evidence", "news", "idea"}
) - word_set(
    """make get keep go come use turn lead let call set stop start begin finish help force cause love like
    enjoy charge watch need order offer block avoid quit"""
)
OBJECT_CONTROL = word_set("""ask tell order force urge persuade convince advise encourage invite allow permit
    want expect help cause get require enable prevent stop keep block ban teach warn remind believe lead""")

OF_THINGS = word_table(
    intention="""plan consider propose want seek demand expect need promise threaten urge recommend request
        predict proposal threat call_for ask_for apply_for look_for search_for hope_for wait_for dream_of""",
    belief="deny fear allege suspect rumour rumor suspicion allegation accuse_of suspect_of charge_with",
    possibility="risk chance possibility danger prospect",
    averted="prevent avoid avert cancel",
    past="lose lift abolish sell",
)
"""What a word says of the thing that it governs: who plans a merger has not merged."""
SEEMING = word_set("look seem appear sound")
NAMING = word_set("name call elect appoint dub consider")

MODALS = word_table(
    possibility="may might could would can",
    duty="must should ought_to",
    future="will shall",
)
HEDGING_ADVERBS = word_table(
    possibility="perhaps maybe possibly hopefully probably likely presumably potentially",
    belief="allegedly supposedly apparently seemingly purportedly",
    report="reportedly",
    almost="almost nearly wrongly falsely mistakenly incorrectly",
)
CONDITIONS = word_set(
    "if unless even_if only_if as_long_as provided_that in_case assuming supposing as_if as_though"
)

_BEFORE_TO = word_table(
    preventive="forget",
    implicative="remember learn stop",
    duty="have",
    future="be",
    intention="tell ask warn",
)
"""Verbs that say something else of an infinitive: "forgot to lock it" against "forgot that he locked it"."""


def attitude_to(word: Word, clause: Word) -> str:
    """What a word says of the clause that it governs: a key of ATTITUDES, or the kind of a hedge."""
    attitude = ATTITUDES.get(f"{word.lemma} {word.particle.form}" if word.particle else word.lemma, "")
    marker = clause.marker
    if marker is None or marker.tag != "to":
        bars = marker is not None and marker.form == "from" and word.lemma in ("keep", "ban", "bar", "save")
        return "preventive" if bars else attitude or "implicative"
    modifiers = word.filling("modifier")
    if word.form == "going" or (word.form == "used" and not word.passive):
        return "future" if word.form == "going" else "past"
    if word.form == "had" and not word.negator:
        return "implicative"
    if any(it.form == "too" for it in modifiers):
        return "preventive"
    if (
        word.tag == "noun"
        and not attitude
        and any(it.amount or it.form in ("last", "only") for it in modifiers)
    ):
        return "implicative"  # "the first woman to climb it"
    return _BEFORE_TO.get(word.lemma) or attitude or "purpose"
