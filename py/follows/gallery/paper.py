"""Every example of Yuri Bizzoni and Simon Dobnik's "Distributional semantic models for detection of
textual entailment". The pairs and the `paper_` values are theirs; the notes are ours, and the labels
are model-labelled.
"""

from follows.gallery.example import Case, Example

_KNOWLEDGE, _ORDER = "World knowledge", "Word order"
_FIGURATIVE, _FAILS = "Figurative language", "Where it fails"
_BAG, _ALIGNMENT = "bag-of-words", "alignment"
_ACCARDO = "In 1956 Accardo won the Geneva Competition and in 1958 became the first prize winner of the "
_COMPETITION = f"{_ACCARDO}Paganini Competition in Rome."

# fmt: off
PAPER = (
    Example(
        "japanese", _KNOWLEDGE, "Japanese is Asian, May is in spring",
        "The paper’s worked example: only two words are shared, so the vectors must pair the rest.",
        "The Japanese surrendered on May 25, 1945",
        (Case("An Asian country surrendered in Spring 1945", "entailment",
              paper_score=0.54, paper_entails=True,
              paper_links=(("The", "An"), ("Japanese", "Asian"), ("surrendered", "surrendered"),
                           ("on", "in"), ("May", "Spring"), ("1945", "1945")),
              paper_similarities=(0.58, 0.53, 1, 0.39, 0.3, 1)),),
        _ALIGNMENT, "section 2.3"),
    Example(
        "accardo", _KNOWLEDGE, "Which prize?",
        "Both hypotheses are about winning, so the names of the prizes have to tell them apart.",
        _COMPETITION,
        (Case("Accardo won the Paganini Competition in Rome.", "entailment",
              paper_score=0.89, paper_ranks_first=True),
         Case("Accardo won the Nobel prize in literature.", "neutral", paper_score=0.78)),
        _BAG, "example 1"),
    Example(
        "italian-city", _KNOWLEDGE, "Rome is an Italian city",
        "The hypotheses differ by one word, and the text never says where Rome is.",
        f"{_ACCARDO}Paganini in Rome.",
        (Case("Accardo won the Paganini in an Italian city.", "entailment",
              paper_score=0.81, paper_ranks_first=True),
         Case("Accardo won the Paganini in a Chinese city.", "contradiction", paper_score=0.79)),
        _BAG, "example 2"),
    Example(
        "civil-war", _KNOWLEDGE, "Five ways to date a war",
        "Each rival changes a word or two, which moves an average of many words only a little.",
        "She was transferred again to Navy when the American Civil War began, in 1861.",
        (Case("The American Civil War started in 1861", "entailment",
              paper_score=0.82, paper_ranks_first=True),
         Case("The American Civil War started in the XIX century", "entailment", paper_score=0.8),
         Case("The American Civil conflict started in 1861", "entailment", paper_score=0.79),
         Case("The African Civil War started in 1861", "neutral", paper_score=0.78),
         Case("The American Civil War started in XX century", "contradiction", paper_score=0.76)),
        _BAG, "example 3"),
    Example(
        "poet", _KNOWLEDGE, "A poet is an artist",
        "Counting shared words would find little here: the likeness is in what the words mean.",
        "A poet won the Nobel prize",
        (Case("An artist was awarded with a prize", "entailment"),),
        _BAG, "section 2.2"),
    Example(
        "paris", _KNOWLEDGE, "Paris is in France",
        "Swap the two sentences and the inference is gone, yet a cosine is the same both ways.",
        "John lives in Paris",
        (Case("John lives in France", "entailment"),),
        _BAG, "section 2"),
    Example(
        "edison", _KNOWLEDGE, "Employees work for someone",
        "The verb of the hypothesis is nowhere in the text; a noun and a possessive imply it.",
        "Edison, Dickson and the other employees of Edison's laboratory made progress on the design to a "
        "point.",
        (Case("Dickson worked for Edison.", "entailment", paper_score=0.6, paper_entails=True),),
        _ALIGNMENT, "table 1"),
    Example(
        "cough-syrup", _KNOWLEDGE, "A syrup is a remedy",
        "“Cough” comes before its noun in one sentence and after it in the other, and links cannot cross.",
        "Buckley's Mixture is a cough syrup invented in 1919 (and still produced today) noted for its "
        "extremely bitter taste.",
        (Case("Buckley's Mixture is a remedy against cough.", "entailment",
              paper_score=0.77, paper_entails=True),),
        _ALIGNMENT, "table 1"),
    Example(
        "accardo-aligned", _ORDER, "Who won, and where",
        "The last hypothesis has the winner and the place change seats, which only word order can reveal.",
        _COMPETITION,
        (Case("Accardo won the Paganini in Rome.", "entailment", paper_score=0.9, paper_entails=True),
         Case("Accardo won the Paganini in an Italian city.", "entailment", paper_entails=True),
         Case("Accardo won the Paganini in a city.", "entailment", paper_entails=True),
         # The paper gives this verdict with a question mark.
         Case("Accardo won the Paganini in a Chinese city.", "contradiction", paper_entails=False),
         Case("An Italian city won the Paganini in Accardo.", "not_entailment",
              paper_score=0.4, paper_entails=False)),
        _ALIGNMENT, "table 1"),
    Example(
        "nintendo", _ORDER, "Which released which?",
        "The two hypotheses have the very same words, so a bag of words cannot tell them apart.",
        "In the Super Nintendo Entertainment System release of the game Final Fantasy III, Biggs' name was "
        "Vicks.",
        (Case("The Super Nintendo Entertainment System released the game Final Fantasy III.",
              paper_score=0.81, paper_entails=True),
         Case("The game Final Fantasy III released the Super Nintendo Entertainment System.",
              "not_entailment", paper_entails=False)),
        _ALIGNMENT, "table 1"),
    Example(
        "koog", _ORDER, "Right names, wrong order",
        "Both names are in the text, but in the opposite order, so at most one can meet its twin.",
        "KOOG was Utah's first Pax affiliate, and changed its call letters to KUPX in February 1998.",
        (Case("KUPX was an affiliate of KOOG.", "not_entailment", paper_score=0.3, paper_entails=False),),
        _ALIGNMENT, "table 1"),
    Example(
        "gaspe", _ORDER, "Skipping the middle",
        "The hypothesis is the start and the end of the text; all that lies between is gap.",
        "The Gaspé Peninsula or just the Gaspé (la Gaspésie in French) is a North American peninsula on the "
        "south shore of the Saint Lawrence River, in Quebec.",
        (Case("The Gaspé Peninsula is located in Quebec.", "entailment",
              paper_score=0.9, paper_entails=True),),
        _ALIGNMENT, "table 1"),
    Example(
        "fox", _FIGURATIVE, "A fox, or a hamburger",
        "One metaphor has a quality in the text to hold on to, and the other has none.",
        "In the new version of the game Zorgs is the main character and he is very clever",
        (Case("Zorgs is a fox", paper_score=0.5, paper_links=(("is very clever", "is a fox"),)),
         Case("Zorgs is an old hamburger", "not_entailment",
              paper_score=0.4, paper_links=(("he is", "old hamburger"),))),
        _ALIGNMENT, "section 3"),
    Example(
        "bee", _FIGURATIVE, "The bee and the elephant",
        "Four qualities and two animals: the links show which quality each animal is taken to stand for.",
        "She was busy and smart while he was quick and had a huge memory.",
        (Case("She was a bee and he was an elephant.", paper_score=0.6, paper_entails=True,
              paper_links=(("busy", "bee"), ("huge memory", "an elephant"))),),
        _ALIGNMENT, "section 3 and table 1"),
    Example(
        "heart-of-stone", _FIGURATIVE, "A heart of stone",
        "Here the idiom is in the text, and the hypothesis spells it out.",
        "He asked Jim for help but Jim had a heart of stone",
        (Case("Jim was cruel and indifferent", "entailment",
              paper_links=(("heart of stone", "cruel and indifferent"),)),),
        _ALIGNMENT, "section 3"),
    Example(
        "heart-of-gold", _FIGURATIVE, "A heart of gold",
        "Change the material and the idiom means the opposite.",
        "He asked Jim for help and Jim had a heart of gold",
        (Case("Jim was cruel and indifferent", "contradiction",
              paper_links=(("help and Jim had", "cruel and indifferent"),)),
         Case("Jim was a generous person", "entailment")),
        _ALIGNMENT, "section 3"),
    Example(
        "robinson", _FAILS, "True, but not alike",
        "Ireland is on Earth, but the two words are used so differently that their vectors do not show it.",
        "Robinson was born in Ireland",
        (Case("Robinson was born on planet Earth", "entailment", paper_score=0.54),),
        _BAG, "section 2.2"),
    Example(
        "animals", _FAILS, "Alike, but not true",
        "Nearly every word is shared, and the few that differ change the subject.",
        "All domestic animals eat plants that have scientifically proven medicinal properties",
        (Case("All wild mountain animals eat plants that have scientifically proven medicinal properties",
              "neutral", paper_score=0.94),),
        _BAG, "section 2.2"),
    Example(
        "rome-won", _FAILS, "An average has no order",
        "Shuffling the words of a true hypothesis leaves their mean vector where it was.",
        _COMPETITION,
        (Case("Rome won the Paganini Competition in Accardo", "not_entailment"),),
        _BAG, "section 2.2"),
)
# fmt: on
