"""Everyday words that exclude or imply one another, where WordNet does not say so or says it both ways."""

from follows.syntax.word import Word

# Commas part the groups and spaces their sides, which exclude one another. On a side, a slash joins words
# that mean the same, and those after "<" imply those before it.
_RIVALS = """
    red green blue yellow black white brown pink purple orange grey/gray silver gold/golden,
    spring summer autumn winter, morning afternoon evening/night, breakfast lunch dinner/supper,
    north/northern south/southern east/eastern west/western, round/circular square triangular,
    wooden/wood<oak/pine metal<steel/iron plastic glass stone brick,
    sit/seated stand lie walk run<sprint/jog sleep swim,
    double triple halve
"""
_OPPOSITES = """
    rise/increase/grow/climb/gain/raise/expand/up<soar/jump/surge/double/triple/rocket
    fall/decrease/drop/decline/shrink/cut/reduce/lower/down<plunge/halve/slump/plummet,
    improve worsen/deteriorate, win/victory<beat lose/loss, open<reopen close/closed/shut,
    accept/approve/adopt reject/refuse<veto, allow/permit/legal ban/forbid/prohibit/illegal,
    like/enjoy<love/adore dislike<hate/detest, support/back/favour oppose, praise criticise/criticize<condemn,
    alive<survive/recover dead/die/perish<kill/murder/drown, hire/recruit fire/sack/dismiss,
    acquit/innocent convict/guilty, asleep/sleep awake, arrive depart/leave, remember forget, find lose,
    catch miss,
    cheap/inexpensive<free expensive/costly, quiet<silent noisy/loud, safe dangerous/unsafe,
    profit/profitable loss/unprofitable, easy/simple hard/difficult,
    happy/glad/cheerful/pleased<delighted/thrilled sad/unhappy/upset<miserable/angry/furious,
    big/large<huge/enormous/giant/massive small/little<tiny, hot/warm<boiling cold/cool<freezing,
    good/nice<excellent/great/wonderful/delicious/fantastic bad/poor<terrible/awful/horrible,
    new/modern old/elderly<ancient, start/begin end/finish/stop, build/construct destroy/demolish,
    married/marry single/unmarried<bachelor, punctual/on_time<early late/delay,
    succeed/success<pass fail/failure,
    full/crowded/packed empty/deserted, healthy ill/sick, next last, first last, buy/purchase sell,
    lend borrow, import export, add remove, push pull, left right, tired<exhausted, hungry<starving,
    indoors/inside/indoor outdoors/outside/outdoor, interesting<fascinating/exciting boring/dull
"""

_SYNONYMS = """
    company/firm/business<corporation, shop/store, film/movie, flat/apartment, holiday/vacation, road/street,
    child/kid, man/guy/gentleman, woman/lady, mother/mum/mom, father/dad, football/soccer, lift/elevator,
    worker/employee/staff, pupil/student, boss/manager/chief, job/work/post, house/home,
    phone/telephone<smartphone, photo/photograph/picture/image, sea/ocean, forest/wood/woods, hat<cap,
    talk/speak<chat, look/watch<stare, stuck/trapped, injure/hurt/wound, help/assist/aid, fix/repair/mend,
    say/state/tell<announce, show/display, choose/pick/select, carry/hold, quick/fast/rapid, war/conflict,
    treaty/agreement/deal/pact, cancel/abandon, reply/answer/respond, bike/bicycle/cycle, jump/leap<hop,
    cut<slice/chop/dice, cook<fry/boil/bake/roast/grill, resign/quit, artist<poet/painter/sculptor
"""

Place = tuple[int, bool]
"""A word's side in a group, and whether it is one of the stronger words there."""

_GROUPS = [*_RIVALS.split(","), *_OPPOSITES.split(","), *_SYNONYMS.split(",")]
_PLACES: dict[str, dict[int, Place]] = {}
for _group, _sides in enumerate(_GROUPS):
    for _side, _grades in enumerate(_sides.split()):
        for _grade, _words in enumerate(_grades.split("<")):
            for _word in _words.split("/"):
                _PLACES.setdefault(_word.replace("_", " "), {})[_group] = _side, bool(_grade)


def lists(word: Word) -> bool:
    return word.form in _PLACES or word.lemma in _PLACES


def relation(stated: Word, claimed: Word) -> str:
    """From the text's word to the hypothesis's: synonym, wider, narrower, antonym, rival or ""."""
    theirs, ours = (_PLACES.get(it.form) or _PLACES.get(it.lemma, {}) for it in (stated, claimed))
    for group, (side, strong) in ours.items():
        if group in theirs:
            their_side, their_strong = theirs[group]
            if side != their_side:
                return "rival" if group <= _RIVALS.count(",") else "antonym"
            if not (strong and their_strong):
                return "narrower" if strong else "wider" if their_strong else "synonym"
    return ""
