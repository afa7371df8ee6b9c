"""What each data set is, whose work it is, and which files hold it."""

from typing import NamedTuple

from follows.errors import FollowsError


class Dataset(NamedTuple):
    name: str
    title: str
    credit: str
    licence: str
    files: tuple[str, ...]
    """Paths for `fetch`. Those under rte/ ship with the package."""
    three_way: bool = False
    on_site: bool = False
    """Whether the built site includes it."""
    categories: tuple[str, ...] = ()
    overlaps: str | None = None
    """Another data set with some of the same pairs: a method that was fitted on that has seen this."""
    licence_files: tuple[str, ...] = ()
    """Notices that must go wherever a copy of the files goes."""
    claims: bool = False
    """Whether its pairs are a source and a claim, which are judged as `follows check` judges them."""

    @property
    def bundled(self) -> bool:
        return all(path.startswith("rte/") for path in self.files)


_UNSTATED = "No licence stated"
_RTE_CREDITS = {
    1: "Dagan, Glickman and Magnini 2005",
    2: "Bar-Haim et al. 2006",
    3: "Giampiccolo et al. 2007",
}
_SPLITS = {"dev": "development", "test": "test"}


def _rte(year: int, split: str) -> Dataset:
    half = " (NLTK's 400 pairs)" if (year, split) == (2, "dev") else ""
    return Dataset(
        f"rte{year}-{split}",
        f"RTE-{year} {_SPLITS[split]}{half}",
        f"PASCAL RTE challenge, {_RTE_CREDITS[year]}",
        _UNSTATED,
        (f"rte/rte{year}_{split}.xml",),
        on_site=True,
        categories=("task", "length") if year == 3 else ("task",),
    )


def _rte3_three_way(split: str, labels: str) -> Dataset:
    english = _rte(3, split)
    return english._replace(
        name=f"{english.name}-3way",
        title=f"{english.title}, three-way",
        credit=f"{english.credit}; labels via RTE3-FR, Skandalis et al. 2024",
        licence=f"{_UNSTATED}; labels BSD-2-Clause",
        files=(*english.files, f"rte3-3way-labels-fr/{labels}"),
        three_way=True,
        overlaps=english.name,
        licence_files=("rte3-3way-labels-fr/LICENSE",),
    )


def _sick(split: str, file: str) -> Dataset:
    credit = "Marelli et al. 2014"
    return Dataset(f"sick-{split}", f"SICK {split}", credit, "CC BY-NC-SA 3.0", (f"sick/{file}",), True)


def _snli(name: str, title: str) -> Dataset:
    return Dataset(name, title, "Bowman et al. 2015", "CC BY-SA 4.0", ("snli/recast/dev.csv",), True)


def _claims(name: str, title: str, credit: str, licence: str, file: str, *categories: str) -> list[Dataset]:
    return [
        Dataset(
            f"{name}-{split}",
            f"{title}, {purpose} half",
            credit,
            licence,
            (f"{name}/{file.format(split=split)}",),
            categories=categories,
            claims=True,
        )
        for split, purpose in _SPLITS.items()
    ]


_NEW_PROTOCOLS_FILES = ("base/train", "edit_premise/train", "paragraph/val")
_IMPLI_FILES = (
    *("idioms/manual_e", "idioms/manual_ne", "idioms/manual_antonyms_ne"),
    *("metaphors/manual_e", "metaphors/manual_ne", "metaphors/replacement_tsvetkov_e"),
)

DATASETS: dict[str, Dataset] = {
    dataset.name: dataset
    for dataset in (
        *(_rte(year, split) for year in _RTE_CREDITS for split in _SPLITS),
        _rte(2, "dev")._replace(
            name="rte2-dev-full",
            title="RTE-2 development (all 800 pairs)",
            files=("rte2-dev/RTE2_dev.xml",),
            on_site=False,
            overlaps="rte2-dev",
        ),
        _rte3_three_way("dev", "RTE3-FR-dev-set-3class.xml"),
        _rte3_three_way("test", "RTE3-FR-test-gold-3class.xml"),
        Dataset(
            "fracas",
            "FraCaS",
            "Cooper et al. 1996; XML by Bill MacCartney",
            _UNSTATED,
            ("fracas/fracas.xml",),
            three_way=True,
            on_site=True,
            categories=("section",),
        ),
        _sick("train", "SICK_train.txt"),
        _sick("trial", "SICK_trial.txt"),
        _sick("test", "SICK_test_annotated.txt"),
        _snli("snli-dev", "SNLI development, the four fifths used in fitting"),
        _snli("snli-held-out", "SNLI development, the fifth held out"),
        Dataset(
            "impli",
            "IMPLI idioms and metaphors",
            "Stowe et al. 2022",
            "Apache-2.0",
            tuple(f"impli/{file}.tsv" for file in _IMPLI_FILES),
            categories=("figure", "file"),
            licence_files=("impli/LICENSE", "impli/NOTICE.txt"),
        ),
        Dataset(
            "new-protocols",
            "Pairs written on Wikipedia",
            "Bowman, Palomaki, Soares and Pitler 2020",
            "CC BY-SA 3.0",
            tuple(f"new-protocols/{file}.tsv" for file in _NEW_PROTOCOLS_FILES),
            three_way=True,
            categories=("protocol",),
        ),
        Dataset(
            "counterfactual-snli",
            "SNLI, edited to change the label",
            "Kaushik, Hovy and Lipton 2020",
            "Apache-2.0",
            ("counterfactual-snli/train.tsv",),
            three_way=True,
        ),
        *_claims(
            "ragtruth",
            "RAGTruth summaries",
            "Niu et al. 2024, in FaithJudge's selection",
            "MIT; the articles are third parties' text",
            "ragtruth_summary.jsonl",
            "model",
        ),
        *_claims("wice", "WiCE", "Kamoi et al. 2023", "Labels ODC-BY; third parties' text", "{split}.jsonl"),
        *_claims("qags", "QAGS", "Wang et al. 2020", _UNSTATED, "mturk_cnndm.jsonl"),
    )
}


def get_dataset(name: str) -> Dataset:
    if name not in DATASETS:
        raise FollowsError(f"There is no data set {name!r}; choose from {', '.join(DATASETS)}.")
    return DATASETS[name]
