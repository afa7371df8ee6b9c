"""The network's graph on a tiny random model, which needs no download."""

import math

import numpy as np
import pytest

from follows.engine import judge_pairs
from follows.errors import NotLoadedError
from follows.methods.neural.reader import MOST_TOKENS, Reader, stepwise
from follows.resources import Resources
from follows.resources.network import install, reduce
from follows.resources.network.published import FILES, Published
from follows.resources.network.relay import Relay
from follows.resources.network.session import Session
from follows.resources.network.shape import Shape
from follows.resources.network.store import Inputs, Store
from follows.resources.network.tokenizer import CONTROL_PIECES, Tokenizer
from follows.results import Pair

WIDTH, SHAPE = 8, Shape(layers=2, heads=2, buckets=8, farthest=16, epsilon=1e-7)
PIECES = [*CONTROL_PIECES, *"▁abc[]SEP.", "▁a", "ab", "bc", "▁abc", "ca", "▁The", "▁cat", "▁dog"]
SCORES = [0.0] * 4 + (-np.random.default_rng(0).uniform(1, 9, len(PIECES) - 4)).tolist()
TOKENIZER = Tokenizer(PIECES, SCORES, {})
PAIR = Pair("The cat sat.", "The dog sat.")
SEQUENCES = [
    TOKENIZER.encode_pair(*pair) for pair in [("a", ""), ("The cat." * 5, "bacc"), ("ab", "The dog")]
]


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
    store = Store(files.__getitem__)
    session = Session(store)
    return np.array([session.logits(store.inputs(ids)) for ids in sequences])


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


def test_float_weights_give_the_textbook_logits():
    expected = [textbook_logits(ids) for ids in SEQUENCES]
    np.testing.assert_allclose(logits(EXACT, SEQUENCES), expected, atol=1e-4)


def test_reducing_is_repeatable_and_moves_logits_little():
    files = dict(reduce.reduced_files(MODEL))
    assert files == dict(reduce.reduced_files(tiny_model()))
    assert 0 < np.abs(logits(files, SEQUENCES) - logits(EXACT, SEQUENCES)).max() < 0.1


def test_only_the_rows_of_the_tokens_are_waited_for(monkeypatch):
    monkeypatch.setattr(reduce, "CHUNK_ROWS", 8)
    files = dict(reduce.reduced_files(MODEL, exact=True))
    late = files.pop("rows-02.bin")
    store = with_network(files).shared(Reader).store
    assert len(store.inputs((1, 9, 2)).embeddings) == 3
    with pytest.raises(NotLoadedError, match=r"neural/rows-02\.bin"):
        store.inputs((1, 17, 2))
    files["rows-02.bin"] = late
    found = Session(store).logits(store.inputs((1, 17, 2)))
    np.testing.assert_allclose(found, textbook_logits((1, 17, 2)), atol=1e-4)


@pytest.mark.parametrize("name", ["manifest.json", "checksum", "layer-01.bin", "rows-00.bin"])
@pytest.mark.parametrize("damage", ["cut off", "emptied", "deleted"])
def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch, name, damage):
    monkeypatch.setenv("FOLLOWS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(install, "read_published", lambda _: MODEL)
    for published in FILES:
        (tmp_path / published).touch()
    file = install.model_folder(tmp_path) / name
    whole = file.read_bytes()
    file.write_bytes(whole[:-3] if damage == "cut off" else b"{}")
    if damage == "deleted":
        file.unlink()
    assert (install.model_folder(tmp_path) / name).read_bytes() == whole


def test_a_call_pauses_for_each_pair_that_another_worker_reads(resources):
    native, relayed = (with_network(EXACT, resources) for _ in range(2))
    relay, session = relayed.shared(Relay), Session(Store(EXACT.__getitem__))
    relay.is_open = True
    relayed.shared(Reader).capacity = 1
    pairs = [PAIR, Pair("The dog ran.", "The cat ran.")]
    steps = stepwise(relayed, lambda: judge_pairs(pairs, "neural", relayed))
    for _ in pairs:
        next(steps)
        question = relay.take()
        question.logits.extend(session.logits(Inputs(**question.inputs)).tolist())
    with pytest.raises(StopIteration) as finished:
        next(steps)
    expected = [judgement.score for judgement in judge_pairs(pairs, "neural", native)]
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
