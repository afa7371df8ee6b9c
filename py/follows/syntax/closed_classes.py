"""The function words of English, and the fixed phrases that behave like them."""

from follows.syntax.word import word_set, word_table

TAGS = word_table(
    determiner="""a an the this these those each every all both some any no either neither another many much
        several few most such enough numerous a_few a_lot_of lots_of plenty_of a_couple_of a_number_of
        a_little a_bit_of the_majority_of a_majority_of a_great_deal_of a_handful_of""",
    possessive="my your his its our their whose",
    pronoun="""i you he she it we they me him us them myself yourself himself herself itself ourselves
        themselves yours hers ours theirs someone somebody something anyone anybody anything everyone
        everybody everything nobody nothing none no_one noone each_other one_another""",
    preposition="""of in on at by for with from into onto upon about above across after against along
        alongside amid among amongst around atop before behind below beneath beside besides between beyond
        despite down during except inside near off out outside over per since through throughout toward
        towards under underneath unlike until till up via within without as than versus vs including
        in_front_of next_to because_of instead_of rather_than according_to such_as out_of due_to on_top_of
        close_to prior_to in_spite_of apart_from away_from thanks_to along_with together_with on_behalf_of
        inside_of outside_of ahead_of except_for in_the_middle_of other_than off_of in_case_of""",
    to="to in_order_to so_as_to",
    conjunction="and or but nor as_well_as but_also",
    subordinator="""if unless because although though while whilst whereas whether when whenever where why how
        even_though even_if as_long_as provided_that so_that as_soon_as in_case as_if as_though only_if
        assuming supposing now_that""",
    relative="who whom which what whoever whatever",
    auxiliary="am is are was were be been being have has had having do does did",
    modal="can could may might must shall should will would ought_to",
    negation="not never far_from no_longer nowhere hardly scarcely",
    there="there",
    filler="""also just then however therefore thus indeed actually really already still yet even ever
        not_only not_just as_well in_fact of_course at_all anymore meanwhile moreover furthermore nevertheless
        instead currently now here please oh yes so else quite rather for_example for_instance at_least
        in_total altogether definitely certainly clearly obviously simply finally eventually anyway""",
    adverb="""very too always often sometimes usually rarely seldom almost nearly perhaps maybe probably
        possibly only again soon once ago together away abroad everywhere somewhere anywhere more less
        outdoors indoors barely nothing_but on_time by_mistake on_purpose at_most""",
    date="today yesterday tomorrow tonight",
    # The tagger settles these three from their neighbours.
    undecided="that her 's",
)

PHRASE_STARTS = frozenset(phrase.split()[0] for phrase in TAGS if " " in phrase)

AUXILIARY_LEMMAS = word_table(
    be="am is are was were be been being 's", have="have has had having", do="do does did"
)
PARTICLES = word_set("up down off out on in over away back around through")
CLAUSE_PREPOSITIONS = word_set("after before since until till as")
SUBJECT_PRONOUNS = word_set("i he she we they")
NEGATIVE_PRONOUNS = word_set("nobody nothing none no_one noone")
INDEFINITE_PRONOUNS = word_set("someone somebody something anyone anybody anything")
UNIVERSAL_PRONOUNS = word_set("everyone everybody everything")
ARTICLES = word_set("a an the every no")
TITLES = word_set("mr mrs ms miss dr prof sir st jr sr")

_IRREGULAR = {"won't": "will", "can't": "can", "cannot": "can", "shan't": "shall", "ain't": "is"}
_REGULAR = word_set("is are was were have has had do does did could would should must might need")
_NEGATIVES = _IRREGULAR | {f"{verb}n't": verb for verb in _REGULAR}

CONTRACTIONS = {
    spelling: (verb, "not") for form, verb in _NEGATIVES.items() for spelling in (form, form.replace("'", ""))
} | {"im": ("i", "am"), "ive": ("i", "have"), "theyre": ("they", "are"), "youre": ("you", "are")}
CLITICS = {"ll": "will", "ve": "have", "re": "are", "m": "am", "d": "would"}
