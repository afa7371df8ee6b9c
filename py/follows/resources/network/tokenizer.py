"""The network's own tokenizer: SentencePiece's unigram model, as the `tokenizers` library runs it.

One departure: "[SEP]" and its like are spelt out as the text that they are, never read as control tokens.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

START, SEPARATOR, UNKNOWN = 1, 2, 3
CONTROL_PIECES = ("[PAD]", "[CLS]", "[SEP]", "[UNK]")
CLUSTER_BYTES = 6
"""A cluster of characters is replaced as a whole only if it has fewer bytes than this."""

_WORD_START = "▁"
_UNKNOWN_PENALTY = 10
# Unicode's white space. Python's own idea of it has four control characters more.
_SPACES = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_WORD = re.compile(f"{_WORD_START}[^{_WORD_START}]*")
# Where Unicode's rules for clusters (UAX 29) differ from its classes of marks and controls.
_CLINGING = re.compile("[\u0e33\u0eb3\u200c\u200d\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FREE_MARK = re.compile(
    "[\u102b\u102c\u1038\u1062-\u106d\u1083\u1087-\u108c\u108f\u109a-\u109c\u1a61\u1a63\u1a64]"
)
_PREFIX = re.compile("[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u0d4e]")


@lru_cache(maxsize=1 << 12)
def _kind(character: str) -> str:
    """Prefix, mark, control, carriage return, line feed or other, as one letter."""
    category = unicodedata.category(character)
    if _PREFIX.match(character):
        return "p"
    if _CLINGING.match(character) or (category[0] == "M" and not _FREE_MARK.match(character)):
        return "m"
    return {"\r": "r", "\n": "n"}.get(character, "c" if category in ("Cc", "Cf", "Zl", "Zp") else "o")


def _clusters(text: str) -> Iterator[str]:
    """Each character together with its marks."""
    kinds = "".join(map(_kind, text))
    return (text[slice(*match.span())] for match in re.finditer("rn|p*[pom]m*|.", kinds))


class Tokenizer:
    def __init__(self, pieces: Sequence[str], scores: Sequence[float], replacements: Mapping[str, str]):
        """`scores` are the pieces' log probabilities; `replacements` is the model's form of NFKC."""
        self._ids = {piece: index for index, piece in enumerate(pieces) if piece not in CONTROL_PIECES}
        self._scores = scores
        self._replacements = replacements
        self._longest = max(map(len, pieces))
        self._unknown_score = min(scores) - _UNKNOWN_PENALTY
        self._word_ids = lru_cache(maxsize=1 << 14)(self._likeliest_pieces)

    def encode_pair(self, text: str, hypothesis: str) -> tuple[int, ...]:
        return START, *self.encode(text), SEPARATOR, *self.encode(hypothesis), SEPARATOR

    def encode(self, text: str) -> list[int]:
        text = self._normalised(text).replace(" ", _WORD_START)
        if text and not text.startswith(_WORD_START):
            text = _WORD_START + text
        return [index for word in _WORD.findall(text) for index in self._word_ids(word)]

    def _normalised(self, text: str) -> str:
        text = text.strip(_SPACES)
        if not (text.isascii() and text.isprintable()):
            text = "".join(map(self._replaced, _clusters(text)))
        return re.sub(" {2,}", " ", text)

    def _replaced(self, cluster: str) -> str:
        if len(cluster.encode(errors="surrogatepass")) < CLUSTER_BYTES:
            for end in range(1, len(cluster) + 1):
                if cluster[:end] in self._replacements:
                    return self._replacements[cluster[:end]]
        return "".join(self._replacements.get(character, character) for character in cluster)

    def _likeliest_pieces(self, word: str) -> tuple[int, ...]:
        """Viterbi: `best[end]` has the score, start and id of the last piece of the best `word[:end]`."""
        best = [(0.0, 0, UNKNOWN)] + [(-math.inf, 0, UNKNOWN)] * len(word)
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                index = self._ids.get(word[start:end], UNKNOWN)
                if index == UNKNOWN and end > start + 1:
                    continue
                score = best[start][0] + (self._unknown_score if index == UNKNOWN else self._scores[index])
                if score > best[end][0]:
                    best[end] = score, start, index
        backwards: list[int] = []
        end = len(word)
        while end:
            _, end, index = best[end]
            if index != UNKNOWN or backwards[-1:] != [UNKNOWN]:
                backwards.append(index)
        return tuple(reversed(backwards))
