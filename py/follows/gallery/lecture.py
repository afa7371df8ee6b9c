"""The examples of Elena Cabrio's lecture "Textual Entailment", some of which it takes from the RTE
challenges. The notes are ours, and a label is model-labelled unless the lecture gives it.
"""

from follows.gallery.example import Case, Example
from follows.results import Verdict

_KNOWLEDGE, _STRUCTURE = "Paraphrase and knowledge", "Sentence structure"
_FACTIVITY, _QUANTIFIERS = "Did it happen?", "Quantifiers and modifiers"
_TRAPS = "Shared words, different claim"


def _given(hypothesis: str, label: Verdict) -> Case:
    return Case(hypothesis, label, model_labelled=False)


# fmt: off
LECTURE = (
    Example(
        "gps", _KNOWLEDGE, "Almost certain",
        "Logic would not allow this step, but a reader takes it without thinking.",
        "The technological triumph known as GPS was incubated in the mind of Ivan Getting.",
        (_given("Ivan Getting invented the GPS.", "entailment"),)),
    Example(
        "google", _KNOWLEDGE, "Jargon", "One has to know what an IPO is.",
        "Google files for its long awaited IPO.",
        (_given("Google goes public.", "entailment"),)),
    Example(
        "cardinal", _KNOWLEDGE, "Cause and effect",
        "Whoever is killed dies, and the year has to be carried over from another clause.",
        "… a shootout at the Guadalajara airport in May, 1993, that killed Cardinal Juan Jesus Posadas "
        "Ocampo and six others.",
        (_given("Cardinal Juan Jesus Posadas Ocampo died in 1993.", "entailment"),)),
    Example(
        "spd", _KNOWLEDGE, "Arithmetic", "Defeat is never mentioned: it follows from comparing two numbers.",
        "The SPD got just 21.5% of the vote in the European Parliament elections, while the conservative "
        "opposition parties polled 44.5%.",
        (_given("The SPD is defeated by the opposition parties.", "entailment"),)),
    Example(
        "dow", _KNOWLEDGE, "Many ways to say it", "Headlines report one event with hardly a verb in common.",
        "The Dow Jones Industrial Average closed up 255",
        (Case("Dow gains 255 points", "entailment"), Case("Dow climbs 255", "entailment"),
         Case("Dow ends up", "entailment"), Case("Stock market hits a record high", "neutral"))),
    Example(
        "normandy", _TRAPS, "Two places, no relation",
        "Both names are in the text, which says nothing about one being in the other.",
        "Regan attended a ceremony in Washington to commemorate the landings in Normandy.",
        (_given("Washington is located in Normandy.", "not_entailment"),)),
    Example(
        "blake", _TRAPS, "Opposites", "The sentences agree on everything but the outcome of the trial.",
        "Charged with murdering his wife, the jury acquitted Blake due to lack of evidence.",
        (_given("Blake was condemned for the murder of his wife.", "contradiction"),)),
    Example(
        "honda", _TRAPS, "Likely, but not said", "Pictures of a car are not yet a sale.",
        "Honda has released the first official images of the new Jazz. Honda claims its new Jazz will build "
        "on the qualities that made the old model so popular in the UK.",
        (_given("The new-generation Honda Jazz goes on sale in the UK.", "neutral"),)),
    Example(
        "cleopatra", _STRUCTURE, "Ellipsis", "“So did” stands for a verb phrase from earlier on.",
        "In the end, defeated, Antony committed suicide and so did Cleopatra, according to legend, by "
        "putting an asp to her breast.",
        (_given("Cleopatra committed suicide.", "entailment"),)),
    Example(
        "ran", _STRUCTURE, "A conjunction that splits", "If two people ran, each of them ran.",
        "Jake and Jill ran up the hill",
        (_given("Jake ran up the hill", "entailment"),)),
    Example(
        "met", _STRUCTURE, "A conjunction that does not split",
        "Meeting takes two, so the same step gives a sentence that the lecture stars as ill-formed.",
        "Jake and Jill met on the hill",
        (_given("Jake met on the hill", "not_entailment"),)),
    Example(
        "mourning", _STRUCTURE, "Clausal modifier", "The clause that gives the reason is itself asserted.",
        "But celebrations were muted as many Iranians observed a Shi'ite mourning month.",
        (Case("Many Iranians observed a Shi'ite mourning month.", "entailment"),)),
    Example(
        "car", _STRUCTURE, "Relative clause", "“Which” has to be traced back to the car.",
        "The assailants fired six bullets at the car, which carried Vladimir Skobtsov.",
        (Case("The car carried Vladimir Skobtsov.", "entailment"),)),
    Example(
        "manager", _STRUCTURE, "Apposition", "A pair of commas does the work of “is”.",
        "Frank Robinson, a one-time manager of the Indians, has the distinction for the NL.",
        (Case("Frank Robinson is a one-time manager of the Indians.", "entailment"),)),
    Example(
        "banker", _STRUCTURE, "Passive", "The words change places while the roles stay, so links must cross.",
        "We have been approached by the investment banker.",
        (Case("The investment banker approached us.", "entailment"),)),
    Example(
        "palm-oil", _STRUCTURE, "Genitive", "The owner moves from before the noun to after it.",
        "Malaysia's crude palm oil output is estimated to have risen.",
        (Case("The crude palm oil output of Malaysia is estimated to have risen.", "entailment"),)),
    Example(
        "tried", _FACTIVITY, "Trying", "An attempt leaves the outcome open.",
        "The terrorists tried to enter the building.",
        (Case("The terrorists entered the building.", "neutral"),)),
    Example(
        "failed", _FACTIVITY, "Failing", "The verb denies what comes after it, with no “not” in sight.",
        "The terrorists failed to enter the building.",
        (Case("The terrorists entered the building.", "contradiction"),)),
    Example(
        "could-drive", _FACTIVITY, "Modality", "Being allowed to do something is not doing it.",
        "Legally, John could drive.",
        (Case("John drove.", "neutral"),)),
    Example(
        "centrifuges", _FACTIVITY, "Someone says so", "The text vouches for the saying, not for the sale.",
        "Bush said that Khan sold centrifuges to North Korea.",
        (Case("Centrifuges were sold to North Korea.", "neutral"),)),
    Example(
        "hanssen", _FACTIVITY, "A newspaper reports it",
        "This too is reported speech, but most readers take a news report as fact.",
        "The New York Times reported that Hanssen sold FBI secrets to the Russians and could face the death "
        "penalty.",
        (Case("Hanssen sold FBI secrets to the Russians.", "entailment"),)),
    Example(
        "congressman", _QUANTIFIERS, "No and some", "The clash is between the two smallest words.",
        "No US congressman visited Iraq until the war.",
        (Case("Some US congressmen visited Iraq before the war.", "contradiction"),)),
    Example(
        "soldiers", _QUANTIFIERS, "All and many", "“All” gives “many” only if there were many to begin with.",
        "All soldiers were killed in the ambush.",
        (Case("Many soldiers were killed in the ambush.", "entailment"),)),
    Example(
        "room", _QUANTIFIERS, "An added adjective", "Dropping this word would be safe; adding it is not.",
        "The room was full of women.",
        (Case("The room was full of intelligent women.", "neutral"),)),
)
# fmt: on
