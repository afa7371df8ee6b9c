"""Writes the TypeScript types of the page's calls, from the handlers' annotations, and runs tsc."""

import inspect
import json
import pkgutil
import subprocess
import sys
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from types import GenericAlias, UnionType
from typing import Any, TypedDict, Union, get_args, get_origin, get_type_hints

import msgspec
import numpy as np

from follows import browser
from follows.resources import Resources
from tools.site.cache import CHECKOUT

TYPES = CHECKOUT / "web" / "src" / "python" / "types.d.ts"
_MODULES = CHECKOUT / "node_modules"
_HELPERS = ("gallery.precomputed", "shelf.sheet_of")
_new_dictionary: Any = TypedDict


def _calls() -> Iterator[tuple[str, object]]:
    """A handler is a public function of follows.browser that takes `resources`."""
    for module in pkgutil.iter_modules(browser.__path__):
        found = import_module(f"{browser.__name__}.{module.name}")
        for name, function in inspect.getmembers(found, inspect.isfunction):
            if function.__module__ == found.__name__ and not name.startswith("_"):
                call = f"{module.name}.{name}"
                if function.__annotations__.get("resources") is Resources and call not in _HELPERS:
                    yield call, _signature(f"{module.name}_{name}", function)


def _signature(name: str, function: Callable[..., object]) -> object:
    arguments = get_type_hints(function)
    del arguments["resources"]
    result, update = arguments.pop("return"), None
    if get_origin(result) is Generator:
        update, _, result = get_args(result)
    # msgspec refuses a union of dictionaries, so the kinds of update are listed as a tuple.
    updates = GenericAlias(tuple, get_args(update) if get_origin(update) in (Union, UnionType) else (update,))
    fields = {"args": _new_dictionary(f"{name}_args", arguments), "result": result, "updates": updates}
    return _new_dictionary(f"{name}_call", fields)


def _array(kind: Any) -> dict[str, str]:
    """See follows.browser.wire."""
    return {"tsType": "Int8Array"} if get_origin(kind) is np.ndarray or kind is np.ndarray else {}


def _for_typescript(node: dict[str, Any]) -> dict[str, Any]:
    """The converter knows an older draft of JSON Schema. A key with a default is still always sent."""
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")
    if node.get("contentEncoding") == "base64":
        return {"tsType": "Blob | Uint8Array<ArrayBuffer>"}
    if node.get("type") == "object" and "properties" in node:
        defaults = [name for name, field in node["properties"].items() if "default" in field]
        node["required"] = [*node.get("required", []), *defaults]
    return node


def main() -> int:
    schema = msgspec.json.schema(_new_dictionary("Calls", dict(_calls())), schema_hook=_array)
    schema = json.loads(json.dumps(schema), object_hook=_for_typescript)
    whole = {**schema["$defs"].pop("Calls"), "$defs": schema["$defs"]}
    converter = _MODULES / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
    command = ["node", str(converter), "--no-additionalProperties"]
    TYPES.write_bytes(subprocess.check_output(command, input=json.dumps(whole).encode()))
    return subprocess.run(
        ["node", str(_MODULES / "typescript" / "bin" / "tsc"), *sys.argv[1:]], check=False
    ).returncode


if __name__ == "__main__":
    sys.exit(main())
