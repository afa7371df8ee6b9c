"""Pairs made by filling the slots of templates.tsv: {list}, or {list:1} for an entry's next form."""

import random
import re

from follows.results import Pair
from tools.fit.pairs.written import read_pairs

_FILLINGS = 8
_IN_A_PASSAGE = 2
"""How many of a template's fillings stand between sentences that have nothing to do with them."""
_NEIGHBOURS = (
    "Rain is common on the western slopes in autumn.",
    "The annual report runs to ninety pages.",
    "Wheat remains the main crop of the region.",
    "Nothing else of note happened that week.",
    "The old quarry has been a nature reserve for decades.",
)
_SLOT = re.compile(r"\{([a-z]+)(\d?)(?::(\d))?\}")

_LISTS = {
    "name": "Aaron, Bella, Chen, Dmitri, Elsa, Farouk, Greta, Hiro, Imogen, Jonas, Keiko, Lars, Mrs Okafor",
    "person": """doctor/doctors, farmer/farmers, nurse/nurses, pilot/pilots, student/students, lawyer/lawyers,
        singer/singers, soldier/soldiers, tourist/tourists, banker/bankers, judge/judges, chef/chefs""",
    "firm": "Acme, Borealis, Cortex Labs, Danner Foods, Siemens, Nokia, Unilever, Fiat",
    "treat": """helped/help/helped, followed/follow/followed, saw/see/seen, called/call/called, paid/pay/paid,
        warned/warn/warned, pushed/push/pushed, hired/hire/hired, chose/choose/chosen, blamed/blame/blamed""",
    "handle": """painted/paint/painted, sold/sell/sold, stole/steal/stolen, cleaned/clean/cleaned,
        moved/move/moved, broke/break/broken, carried/carry/carried, hid/hide/hidden, found/find/found""",
    "act": """resigned/resign, laughed/laugh, arrived/arrive, complained/complain, danced/dance, voted/vote,
        apologised/apologise, retired/retire, protested/protest, sang/sing, escaped/escape""",
    "thing": """table/tables, lamp/lamps, box/boxes, ladder/ladders, clock/clocks, bicycle/bicycles,
        mirror/mirrors, basket/baskets, statue/statues, barrel/barrels, camera/cameras""",
    "kind": """poodle/dog, sparrow/bird, rose/flower, hammer/tool, truck/vehicle, cottage/house, salmon/fish,
        sofa/seat, rifle/weapon, carrot/vegetable, jacket/garment, canoe/boat, beetle/insect""",
    "alike": "couch/sofa, photograph/photo, taxi/cab, present/gift, lorry/truck, stone/rock, cellar/basement",
    "quality": "young, tall, tired, famous, nervous, wealthy, clever, polite, foreign, hungry",
    "opposite": """clean/dirty, heavy/light, wet/dry, full/empty, expensive/cheap, new/old, wide/narrow,
        strong/weak, safe/dangerous, visible/invisible, smooth/rough""",
    "more": "taller/shorter/tall, richer/poorer/rich, faster/slower/fast, stronger/weaker/strong",
    "change": "rose/fell, increased/decreased, grew/shrank, improved/worsened, climbed/dropped",
    "colour": "red, green, black, white, brown, purple, yellow",
    "where": "in the garden, at the airport, near the harbour, in the kitchen, on the bridge, at the market",
    "how": "quietly, slowly, angrily, twice, secretly, with a friend, after lunch, for money",
    "city": "Lyon/France, Munich/Germany, Osaka/Japan, Naples/Italy, Toronto/Canada, Cairo/Egypt, Lima/Peru",
    "few": "two/2, three/3, four/4, six/6, nine/9, eleven/11, fifteen/15",
    "many": "120, 250, 480, 730, 1600, 2400, 9000",
    "year": "1903, 1926, 1949, 1964, 1978, 1991, 2004, 2017",
    "month": "January, February, April, June, August, September, November",
    "day": "Monday, Wednesday, Thursday, Saturday",
    "doing": """slicing an onion/An onion is being sliced, playing a guitar/A guitar is being played,
        riding a horse/A horse is being ridden, climbing a wall/A wall is being climbed,
        washing a car/A car is being washed, kicking a ball/A ball is being kicked""",
    "human": "man, woman, boy, girl, child",
    "event": """arrival/arrived, departure/departed, resignation/resigned, death/died, retirement/retired,
        disappearance/disappeared""",
    "tried": "tried, wanted, hoped, planned, promised, threatened, intended, offered",
    "failed": "failed, refused, forgot, neglected, was unable",
    "thinks": "believes, claims, suspects, imagines, alleged, fears, doubts",
    "knows": "knows, realised, regrets, discovered, forgot, admitted",
    "may": "may, might, could, should",
    "aside": """Although the weather had been poor for weeks, After a long meeting with local officials,
        While the rest of the town was watching the football final,
        In a move that surprised many observers""",
}
_ENTRIES = {name: [entry.strip().split("/") for entry in words.split(",")] for name, words in _LISTS.items()}


def _fill(template: Pair, chance: random.Random) -> Pair:
    # Slots with different digits get different entries: {name} is not {name2}.
    drawn = {name: chance.sample(entries, 3) for name, entries in _ENTRIES.items()}

    def sentence(pattern: str) -> str:
        text = _SLOT.sub(lambda slot: drawn[slot[1]][int(slot[2] or 1) - 1][int(slot[3] or 0)], pattern)
        return text[0].upper() + text[1:]

    return template._replace(text=sentence(template.text), hypothesis=sentence(template.hypothesis))


def pairs() -> list[Pair]:
    made = []
    for template in read_pairs("templates.tsv"):
        for turn in range(_FILLINGS):
            chance = random.Random(f"{template.text} {template.hypothesis} {turn}")
            pair = _fill(template, chance)
            if turn < _IN_A_PASSAGE:
                before, after = chance.sample(_NEIGHBOURS, 2)
                pair = pair._replace(text=f"{before} {pair.text} {after}")
            made.append(pair)
    return made
