"""The dictionary form of a tagged word: from WordNet, but for the few small words that it lacks."""

from follows.resources.lexicon import Lexicon

_FORMS = {
    "be": "am is are was were been being 's 're 'm ai",
    "have": "has had having 've",
    "do": "does did done doing",
    "will": "'ll wo",
    "would": "'d",
    "can": "ca",
    "shall": "sha",
    "not": "n't nt",
    "a": "an",
    "i": "me",
    "he": "him",
    "she": "her",
    "we": "us",
    "they": "them",
    "who": "whom",
    "person": "people",
}
_IRREGULAR = {form: lemma for lemma, forms in _FORMS.items() for form in forms.split()}
_PARTS_OF_SPEECH = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_INFLECTED = frozenset({"NNS", "NNPS", "VBZ", "VBD", "VBN", "VBG", "JJR", "JJS", "RBR", "RBS"})
_UNCHANGED = frozenset({"more", "most", "less", "least", "fewer", "species", "series", "news", "data"})


def lemma(lexicon: Lexicon, form: str, upos: str, tag: str) -> str:
    if upos == "PROPN" and tag != "NNPS":
        return form.replace(".", "") if form.replace(".", "").isalpha() else form
    if tag in ("POS", "PRP$") or form in _UNCHANGED:
        return form
    if upos in ("AUX", "VERB") and f"'{form}" in _IRREGULAR:
        return _IRREGULAR[f"'{form}"]
    if form in _IRREGULAR:
        return _IRREGULAR[form]
    entries = [entry for entry in lexicon.entries(form) if entry.pos == _PARTS_OF_SPEECH.get(upos)]
    if not entries:
        return form.removesuffix("s") or form if tag in ("NNS", "VBZ") and not form.endswith("ss") else form
    # "saw" is a form of "see" only where its tag says that it is inflected.
    return max(entries, key=lambda entry: ((entry.lemma != form) == (tag in _INFLECTED), entry.count)).lemma
