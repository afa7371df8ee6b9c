"""Finds out which modules each stage of the page's start imports, by going through the stages."""

import sys

BOOT = set(sys.modules)


def _imported() -> set[str]:
    """A stand-in for a module that has been put off has no spec."""
    return {name for name, module in sys.modules.items() if getattr(module, "__spec__", None)}


def main(product: str, site_packages: str, pack: str, out: str) -> None:
    # Every import comes after the stage that must not count it.
    stages = {"standard-library": BOOT}
    sys.path[:0] = [product, site_packages]
    from follows.browser.startup import import_numpy

    import_numpy()
    stages["numpy"] = {name for name in _imported() if not name.startswith("follows")}
    import json
    from pathlib import Path

    import follows.browser.dispatch  # noqa: F401
    from follows.browser.judge import verdicts
    from follows.methods import default_methods, get_method
    from follows.resources import Resources

    folders = {"vectors": pack, "package": "/checkout/py/follows/data"}
    resources = Resources(
        lambda name: Path(folders[name.partition("/")[0]], name.partition("/")[2]).read_bytes()
    )
    text = "Dr. Smith's 3 cafés didn't open in May 1998. She sold them to the U.S. army."
    for stage, sources in (("follows", ["paper"]), ("headline", ["paper", "lecture"])):
        for method in default_methods():
            if get_method(method).source in sources:
                list(verdicts(resources, method, text, ["A colourful shop was sold.", ""], 0, {}))
        stages[stage] = _imported()
    Path(out).write_text(json.dumps({stage: sorted(names) for stage, names in stages.items()}))

    from tools.wasm.precompile import compile_in_place

    compile_in_place(Path(product), optimize=0)
