"""Words that hold a sentence together and say little alone. The lecture gives no list, so this is ours."""

from follows.text.spelling import fold


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _listed("a an the")
AUXILIARIES = _listed("""
    be am is are was were been being have has had having do does did doing
    will would shall should can could may might must
""")
PREPOSITIONS = _listed("""
    about above across after against along among around as at before behind below between by down during
    for from in inside into near of off on onto out outside over per since through to toward towards under
    until up upon via with within without
""")
PRONOUNS = _listed("""
    i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its
    itself we us our ours ourselves they them their theirs themselves who whom whose which what this that
    these those there here
""")
_OTHERS = _listed("""
    's and or but nor so if because while when where why how than then also just very too such own same
    other some any each both all no not only more most again once i'm i've i'd i'll you're you've you'd
    you'll he'd he'll she'd she'll we're we've we'd we'll they're they've they'd they'll isn't aren't wasn't
    weren't hasn't haven't hadn't don't doesn't didn't won't wouldn't shouldn't can't cannot couldn't mustn't
""")

STOP_WORDS = ARTICLES | AUXILIARIES | PREPOSITIONS | PRONOUNS | _OTHERS
_ALSO_NAMES = _listed("US WHO IT May")


def is_stop_word(word: str) -> bool:
    return fold(word) in STOP_WORDS and word not in _ALSO_NAMES
