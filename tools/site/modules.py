"""Data for the page, written as the JavaScript modules that it imports as "built:NAME"."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from follows.browser.wire import encode

_ARRAY = re.compile(r'\{"\$array":"(\w+)","index":(\d+)\}')


def module_source(value: object) -> str:
    """The same data as the worker would send, typed arrays included."""
    text, arrays = encode(value)

    def typed_array(match: re.Match[str]) -> str:
        numbers = ",".join(map(str, np.frombuffer(arrays[int(match[2])], match[1])))
        return f"new {match[1].capitalize()}Array([{numbers}])"

    return f"export default {_ARRAY.sub(typed_array, text)};\n"


def write_modules(folder: Path, values: Mapping[str, object]) -> None:
    """One module a value, and "built:index", which loads any of them on demand."""
    for name, value in values.items():
        file = folder / f"{name}.js"
        file.parent.mkdir(exist_ok=True, parents=True)
        file.write_text(module_source(value), "utf-8")
    loaders = (f"{json.dumps(name)}:()=>import({json.dumps(f'./{name}.js')})" for name in values)
    (folder / "index.js").write_text(f"export default {{{','.join(loaders)}}};\n", "utf-8")
