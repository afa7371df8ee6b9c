"""The network's code on a tiny random model, which needs no download."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from follows.engine import judge_pairs
from follows.errors import FollowsError, NotLoadedError
from follows.methods.neural.reader import MOST_TOKENS, Reader, stepwise
from follows.methods.neural.tidy import tidy
from follows.resources import Resources
from follows.resources.network import reduce
from follows.resources.network.deberta import Shape, gelu
from follows.resources.network.published import Published
from follows.resources.network.tokenizer import CONTROL_PIECES, SEPARATOR, UNKNOWN, Tokenizer
from follows.results import Pair

WIDTH, SHAPE = 8, Shape(layers=2, heads=2, buckets=8, farthest=16, epsilon=1e-7)
PIECES = [*CONTROL_PIECES, *"▁abc[]SEP.", "▁a", "ab", "bc", "▁abc", "ca", "▁The", "▁cat", "▁dog"]
SCORES = [0.0] * 4 + (-np.random.default_rng(0).uniform(1, 9, len(PIECES) - 4)).tolist()
TOKENIZER = Tokenizer(PIECES, SCORES, {"ａ": "a", "\n": " "})
PAIR = Pair("The cat sat.", "The dog sat.")


def tiny_model():
    sizes = {"embeddings.word_embeddings.weight": (len(PIECES), WIDTH)}
    sizes["encoder.rel_embeddings.weight"] = 2 * SHAPE.buckets, WIDTH
    linear = {"pooler.dense": (WIDTH, WIDTH), "classifier": (3, WIDTH)}
    norms = ["embeddings.LayerNorm", "encoder.LayerNorm"]
    for layer in (f"encoder.layer.{index}." for index in range(SHAPE.layers)):
        for name in ("self.query_proj", "self.key_proj", "self.value_proj", "output.dense"):
            linear[f"{layer}attention.{name}"] = WIDTH, WIDTH
        linear |= {f"{layer}intermediate.dense": (20, WIDTH), f"{layer}output.dense": (WIDTH, 20)}
        norms += [f"{layer}attention.output.LayerNorm", f"{layer}output.LayerNorm"]
    for name, size in (linear | dict.fromkeys(norms, (WIDTH,))).items():
        sizes |= {f"{name}.weight": size, f"{name}.bias": size[:1]}
    chance = np.random.default_rng(1)
    tensors = {name: chance.normal(0, 0.5, size).astype(np.float32) for name, size in sizes.items()}
    return Published(SHAPE, tensors, PIECES, SCORES, {})


MODEL = tiny_model()
EXACT = dict(reduce.reduced_files(MODEL, exact=True))


def with_network(files, resources=None):
    def read(name):
        if not name.startswith("neural/"):
            return resources.read(name)
        if name[7:] not in files:
            raise NotLoadedError(name)
        return files[name[7:]]

    return Resources(read)


def logits(files, sequences):
    return np.array([reading.logits for reading in Reader(with_network(files)).read(sequences)])


def textbook_logits(ids):
    """The paper's equations, one pair of tokens at a time, in double precision."""
    tensors = {name: tensor.astype(float) for name, tensor in MODEL.tensors.items()}
    exact_gelu = np.vectorize(lambda x: x * (1 + math.erf(x / 2**0.5)) / 2)

    def linear(x, name):
        return x @ tensors[f"{name}.weight"].T + tensors[f"{name}.bias"]

    def norm(x, name):
        scaled = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + SHAPE.epsilon)
        return scaled * tensors[f"{name}.weight"] + tensors[f"{name}.bias"]

    def bucket(distance):
        size = abs(distance)
        size = size if size <= 4 else math.ceil(math.log(size / 4) / math.log(15 / 4) * 3) + 4
        return min(max(int(math.copysign(size, distance)) + 8, 0), 15)

    x = norm(tensors["embeddings.word_embeddings.weight"][list(ids)], "embeddings.LayerNorm")
    positions = norm(tensors["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
    for layer in (f"encoder.layer.{index}." for index in range(SHAPE.layers)):
        q, k, v = (linear(x, f"{layer}attention.self.{role}_proj") for role in ("query", "key", "value"))
        qr, kr = (linear(positions, f"{layer}attention.self.{role}_proj") for role in ("query", "key"))
        attended = np.zeros_like(x)
        for h in (slice(0, 4), slice(4, 8)):
            for i in range(len(x)):
                scores = [
                    q[i, h] @ k[j, h] + q[i, h] @ kr[bucket(i - j), h] + k[j, h] @ qr[bucket(i - j), h]
                    for j in range(len(x))
                ]
                shares = np.exp(np.array(scores) / 12**0.5)
                attended[i, h] = shares @ v[:, h] / shares.sum()
        x = norm(x + linear(attended, f"{layer}attention.output.dense"), f"{layer}attention.output.LayerNorm")
        inner = exact_gelu(linear(x, f"{layer}intermediate.dense"))
        x = norm(x + linear(inner, f"{layer}output.dense"), f"{layer}output.LayerNorm")
    return linear(exact_gelu(linear(x[0], "pooler.dense")), "classifier")


SEQUENCES = [
    TOKENIZER.encode_pair(*pair) for pair in [("a", ""), ("The cat." * 5, "bacc"), ("ab", "The dog")]
]


def test_a_run_of_sequences_gives_the_textbook_logits_of_each():
    expected = [textbook_logits(ids) for ids in SEQUENCES]
    np.testing.assert_allclose(logits(EXACT, SEQUENCES), expected, atol=1e-4)


def test_gelu_equals_its_definition_even_far_out():
    x = np.concatenate([np.linspace(-12, 12, 2001), [-1e4, 1e4]]).astype(np.float32)
    expected = [value * (1 + math.erf(value / 2**0.5)) / 2 for value in x.tolist()]
    np.testing.assert_allclose(gelu(x), expected, atol=1e-5)


def test_reducing_is_repeatable_and_moves_logits_little():
    files = dict(reduce.reduced_files(MODEL))
    assert files == dict(reduce.reduced_files(tiny_model()))
    assert 0 < np.abs(logits(files, SEQUENCES) - logits(EXACT, SEQUENCES)).max() < 0.1


@given(st.text("abc", min_size=1, max_size=7))
def test_the_tokenizer_finds_the_likeliest_of_all_cuts(word):
    marked, score = f"▁{word}", dict(zip(PIECES, SCORES, strict=True))
    cuts = (cut for count in range(len(marked)) for cut in combinations(range(1, len(marked)), count))
    ways = ([marked[start:end] for start, end in pairwise([0, *cut, len(marked)])] for cut in cuts)
    best = max(sum(score.get(piece, -math.inf) for piece in way) for way in ways)
    found = [PIECES[index] for index in TOKENIZER.encode(word)]
    assert "".join(found) == marked
    assert sum(map(score.get, found)) == pytest.approx(best)


def test_the_tokenizer_normalises_and_fuses_unknown_characters():
    assert TOKENIZER.encode(" ａb\n  c ") == TOKENIZER.encode("ab c")
    assert TOKENIZER.encode("aжжж\ud800b").count(UNKNOWN) == 1


def test_a_typed_control_token_stays_text():
    assert TOKENIZER.encode_pair("a [SEP] b", "[SEP]").count(SEPARATOR) == 2


@pytest.mark.parametrize(
    "typed",
    [
        "It isn’t  a café",
        "\ufeffIt isn't a\r\ncafe\u0301.",
        "IT ISN'T A CA\u00adFÉ.",
        "It isn`t\u00a0a café ",
    ],
)
def test_ways_of_typing_a_sentence_read_alike(typed):
    assert tidy(typed) == "It isn't a café."


def test_only_the_rows_of_the_tokens_are_waited_for(monkeypatch):
    monkeypatch.setattr(reduce, "CHUNK_ROWS", 8)
    files = dict(reduce.reduced_files(MODEL, exact=True))
    late = files.pop("rows-02.bin")
    reader = Reader(with_network(files))
    assert len(reader.read([(1, 9, 2)])) == 1
    with pytest.raises(NotLoadedError, match=r"neural/rows-02\.bin"):
        reader.read([(1, 17, 2)])
    files["rows-02.bin"] = late
    np.testing.assert_allclose(reader.read([(1, 17, 2)])[0].logits, textbook_logits((1, 17, 2)), atol=1e-4)


@pytest.mark.parametrize("name", ["manifest.json", "ends.bin", "layer-01.bin", "rows-00.bin"])
def test_a_cut_off_file_is_named(name):
    with pytest.raises(FollowsError, match=f"{name} is damaged"):
        logits(EXACT | {name: EXACT[name][:-9]}, SEQUENCES)


def test_stepwise_pauses_after_each_layer_and_lets_other_calls_in(resources):
    tiny = with_network(EXACT, resources)
    tiny.shared(Reader).capacity = 1
    pairs = [PAIR, Pair("The dog ran.", "The cat ran.")]
    steps = stepwise(tiny, lambda: judge_pairs(pairs, "neural", tiny))
    for _ in range(len(pairs) * SHAPE.layers):
        next(steps)
        assert judge_pairs([Pair("The cat.", "The cat.")], "neural", tiny)[0].verdict
    with pytest.raises(StopIteration) as finished:
        next(steps)
    expected = [judgement.score for judgement in judge_pairs(pairs, "neural", tiny)]
    assert [judgement.score for judgement in finished.value.value] == pytest.approx(expected, abs=1e-5)


def test_a_pair_of_too_many_tokens_gets_a_message_and_its_neighbour_a_verdict(resources):
    long = PAIR._replace(hypothesis="The cat " + "cb" * (MOST_TOKENS // 2))
    refused, judged = judge_pairs([long, PAIR], "neural", with_network(EXACT, resources))
    assert (refused.verdict, refused.score) == (None, None)
    assert f"{MOST_TOKENS:,}" in refused.message
    assert sum(judged.probabilities.values()) == pytest.approx(1, abs=1e-5)


def test_a_network_that_was_not_fitted_on_speaks_for_itself(resources):
    tiny = with_network(EXACT, resources)
    (judgement,) = judge_pairs([PAIR], "neural", tiny)
    odds = np.exp(textbook_logits(tiny.shared(Reader).encode(PAIR)))
    assert list(judgement.probabilities.values()) == pytest.approx(odds / odds.sum(), abs=1e-4)
    assert "weights:none" in judgement.signature
    assert judgement.reasons == ()
