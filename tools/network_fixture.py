"""Record what `tokenizers` and `transformers` make of a few pairs, for the tests of our own network.

    python -m tools.network_fixture

It needs torch and transformers, which nothing else in the project does.
"""

import json
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from follows import datasets
from follows.resources.network.install import REPOSITORY, REVISION, download

FIXTURE = Path(__file__).parent.parent / "tests" / "data" / "network-answers.json"

AWKWARD = [
    ("The shop is not open.", "The shop is open."),
    ("  Café ﬁve\u00a0o’clock  —  ½ price\t\r\n", "cafe\u0301 Ｆｕｌｌ ｗｉｄｔｈ ™ Ⅷ"),
    ("👩\u200d👩\u200d👧 went to 東京 🇯🇵", "ze\u200bro\u00adwidth \x00\x1c 𐌰𐌱 ▁ <0x41>"),
    ("x", ""),
]


def pairs() -> list[tuple[str, str]]:
    rte = datasets.load("rte3-dev")
    # Past 128 tokens distances share buckets, and past 512 they run out of them.
    joined = [(" ".join(pair.text for pair in rte[:count]), rte[1].hypothesis) for count in (4, 12)]
    return [*AWKWARD, *((pair.text, pair.hypothesis) for pair in rte[::200]), *joined]


def main() -> None:
    torch, transformers = import_module("torch"), import_module("transformers")
    folder = download()
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder).float().eval()
    answers = []
    for text, hypothesis in pairs():
        ids = tokenizer([text], [hypothesis])["input_ids"][0]
        with torch.no_grad():
            logits = model(torch.tensor([ids])).logits[0].tolist()
        named = {model.config.id2label[index]: round(logit, 5) for index, logit in enumerate(logits)}
        answers.append(json.dumps({"text": text, "hypothesis": hypothesis, "ids": ids, "logits": named}))
    made_with = {name: version(name) for name in ("torch", "transformers", "tokenizers")}
    source = json.dumps({"model": REPOSITORY, "revision": REVISION, **made_with})
    lines = ",\n".join(answers)
    FIXTURE.write_bytes(f'{{"source": {source}, "answers": [\n{lines}\n]}}\n'.encode())


if __name__ == "__main__":
    main()
