"""What the site's bundles hold, in the one order in which every visitor fetches them."""

import json
from pathlib import Path

from follows.browser.arrivals import INDEX, LIBRARY, ROOT
from follows.resources import FITTED_TO_THE_PACK
from follows.resources.disk import PACKAGE_DATA
from tools.site import pyodide
from tools.site.bundles import Bundle, Files, Stage, bundle
from tools.site.cache import CHECKOUT, files_under
from tools.site.code import module_name, split_code
from tools.site.optional import Optional
from tools.site.page import worker_script

FIRST_ROWS = 10_240
"""This many of the commonest words come before the lexicon, and the others after it."""

READERS = {
    "charset_normalizer": ["charset_normalizer"],
    "defusedxml": ["defusedxml"],
    "mammoth": ["cobble", "mammoth"],
    "openpyxl": ["et_xmlfile", "openpyxl"],
    "pypdf": ["pypdf"],
}
"""Libraries that load only when a user's file needs them, each with the wheels that it is made of."""

_PARSER = "weights/parser.bin"
_ONNX_RUNTIME = CHECKOUT / "node_modules" / "onnxruntime-web" / "dist" / "ort-wasm-simd-threaded.wasm"

Part = tuple[str, Stage, Files]


def _data(prefix: str, folder: Path, names: list[str]) -> dict[str, bytes]:
    return {f"{ROOT}/{prefix}/{name}": (folder / name).read_bytes() for name in names}


def _vector_chunks(pack: Path) -> tuple[list[Part], list[Part]]:
    early: list[Part] = []
    late: list[Part] = []
    rows = 0
    for index, chunk in enumerate(json.loads((pack / "manifest.json").read_bytes())["chunks"]):
        files = _data("vectors", pack, [chunk["file"]])
        if rows < FIRST_ROWS:
            early.append((f"vectors-{index:02}", "first", files))
        else:
            late.append((f"vectors-{index:02}", "rest", files))
        rows += chunk["rows"]
    return early, late


def _neural(model: Path) -> list[Part]:
    """The network is ready for use once its layers and its commonest rows are there."""
    manifest = json.loads((model / "manifest.json").read_bytes())
    parts: list[Part] = [
        ("neural-worker", "neural", {"worker.js": worker_script("network")}),
        ("neural-runtime", "neural", {_ONNX_RUNTIME.name: _ONNX_RUNTIME.read_bytes()}),
    ]
    for index, name in enumerate(["manifest.json", *(entry["file"] for entry in manifest["files"])]):
        stage: Stage = "neural" if index <= manifest["first_files"] else "neural-rest"
        parts.append((f"neural-{Path(name).stem}", stage, _data("neural", model, [name])))
    return parts


def _readers() -> list[Part]:
    wheels = pyodide.wheels()
    return [
        (name, "reader", {f"{ROOT}/wheels/{wheels[part].name}": wheels[part].read_bytes() for part in parts})
        for name, parts in READERS.items()
    ]


def _index(later: list[Part]) -> bytes:
    """Tells follows.browser.arrivals which bundle to wait for."""
    paths = [(path, name) for name, _, files in later for path in files]
    index = {
        "files": {path.removeprefix(f"{ROOT}/"): name for path, name in paths if path.startswith(ROOT)},
        "modules": {module: name for path, name in paths if (module := module_name(path))}
        | {name: name for name in READERS},
        "wheels": {name: list(files) for name, stage, files in later if stage == "reader"},
    }
    return json.dumps(index).encode()


def site_bundles(pack: Path, optional: Optional) -> list[Bundle]:
    code = split_code(pack)
    early_vectors, late_vectors = _vector_chunks(pack)
    small = ["manifest.json", *(f"fitted/{name}.json" for name in FITTED_TO_THE_PACK)]
    weights = [file.relative_to(PACKAGE_DATA).as_posix() for file in files_under(PACKAGE_DATA / "weights")]
    weights.remove(_PARSER)
    later: list[Part] = [
        ("words", "first", _data("vectors", pack, [*small, "words.txt", "estimated.bin"])),
        *early_vectors,
        ("headline", "headline", code["headline"] | _data("package", PACKAGE_DATA, [*weights, "logic.toml"])),
        ("lexicon", "headline", _data("package", PACKAGE_DATA, ["lexicon.bin"])),
        ("parser", "headline", _data("package", PACKAGE_DATA, [_PARSER])),
        ("views", "rest", code["views"]),
        *late_vectors,
        (LIBRARY, "rest", code[LIBRARY]),
        (
            "datasets",
            "rest",
            {f"{ROOT}/datasets/{name}": data for name, data in optional.dataset_files.items()},
        ),
        *(_neural(optional.model) if optional.model else []),
        *_readers(),
    ]
    boot: list[Part] = [
        ("worker", "first", {"worker.js": worker_script("worker")}),
        ("interpreter", "first", {"pyodide.asm.wasm": (pyodide.RUNTIME / "pyodide.asm.wasm").read_bytes()}),
        ("standard-library", "first", code["standard-library"]),
        ("follows", "first", code["follows"] | {f"{ROOT}/{INDEX}": _index(later)}),
        ("numpy", "first", code["numpy"]),
    ]
    return [bundle(*part) for part in boot + later]
