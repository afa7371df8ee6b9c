"""Given names and nouns that tell "he" from "she"."""


def _by_word(**lists: str) -> dict[str, str]:
    return {word: pronoun for pronoun, words in lists.items() for word in words.split()}


GIVEN_NAMES = _by_word(
    he="""aaron adam ahmed alan albert ali andrew andy anthony arthur ben bill bob brian bruce carl carlos
        charles dan daniel dave david dennis donald ed edward eric ethan frank fred gary george greg harry
        hassan henry ian ivan jack jacob jake james jason jeff jim joe john jose joseph josh juan keith ken
        kevin larry leo liam luis luke marco mark martin matt matthew max michael mike mohammed neil nick noah
        oliver omar oscar patrick paul pedro pete peter phil philip pierre raj richard rob robert roger ron
        ryan scott sean simon stephen steve steven ted thomas tim tom tony victor walter william""",
    she="""aisha alice amanda amelia amy ana angela ann anna anne barbara beth betty brenda carla carol
        caroline catherine charlotte chloe claire clara diana elena elizabeth ella ellen emily emma eva eve
        fatima fiona grace hannah helen irene isabel jane janet jenny jennifer jessica jill joan julia julie
        karen kate laura lena lily linda lisa lucy margaret maria marie martha mary maya mia michelle nancy
        nina nora olivia paula priya rachel rebecca rita rosa ruth sally sara sarah sofia sophie sue susan
        tina zoe""",
    either="alex ashley chris jamie jo kim lee pat robin sam taylor",
)

GENDERED_NOUNS = _by_word(
    he="""man boy father dad son brother husband uncle nephew king prince gentleman guy grandfather boyfriend
        male lad mr sir chairman spokesman businessman policeman waiter""",
    she="""woman girl mother mum mom daughter sister wife aunt niece queen princess lady grandmother
        girlfriend female mrs ms miss chairwoman spokeswoman businesswoman policewoman waitress actress""",
)
