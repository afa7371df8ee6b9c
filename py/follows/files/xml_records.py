"""The XML of the RTE challenges and of FraCaS, as a stream. No entity is expanded and no DTD is fetched."""

from collections.abc import Iterable, Iterator
from pyexpat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from follows.errors import FollowsError
from follows.files.records import Record
from follows.files.report import Report

_RECORDS = {"pair": "RTE XML", "problem": "FraCaS XML"}
_DEEPEST = 100


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _unfolded(text: str) -> str:
    """Without the line breaks and indents that only lay the XML out."""
    return " ".join(text.split()) if "\n" in text else text


class _Collector:
    """A target for the parser, which keeps only the record that is open."""

    def __init__(self, report: Report) -> None:
        self.parser = DefusedXMLParser(target=self)
        self.finished: list[Record] = []
        self._report = report
        self._depth = 0
        self._record_depth: int | None = None
        self._line = 0
        self._fields: dict[str, str] = {}
        self._pieces: list[str] = []
        self._in_heading = False
        self._section = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise FollowsError(f"The XML nests over {_DEEPEST} elements deep, so it is no file of pairs.")
        if self._record_depth is None:
            self._pieces = []
            self._in_heading = _local(tag) == "comment" and attributes.get("class") == "section"
            if _local(tag) in _RECORDS:
                self._record_depth, self._line = self._depth, self.parser.parser.CurrentLineNumber
                self._fields = {_local(name): value for name, value in attributes.items()}
        elif self._depth == self._record_depth + 1:
            self._pieces = []

    def data(self, text: str) -> None:
        if self._record_depth is not None or self._in_heading:
            self._pieces.append(text)

    def end(self, tag: str) -> None:
        name = _local(tag)
        if self._record_depth is None:
            if self._in_heading:
                self._section, self._in_heading = " ".join("".join(self._pieces).split()).title(), False
        elif self._depth == self._record_depth + 1:
            text = _unfolded("".join(self._pieces))
            self._fields[name] = (
                f"{self._fields[name].rstrip()} {text.lstrip()}" if name in self._fields else text
            )
        elif self._depth == self._record_depth:
            self._report.format, self._record_depth = _RECORDS[name], None
            fields = self._problem() if name == "problem" else self._fields
            self.finished.append((self._line, tuple(fields), list(fields.values())))
        self._depth -= 1

    def _problem(self) -> dict[str, str]:
        fields = {name: self._fields.get(name, "").strip() for name in ("id", "p", "h")}
        if answer := self._fields.get("fracas_answer", "").strip():
            # FraCaS is three-way, even in an excerpt that has no "unknown".
            fields["label"] = "contradiction" if answer.lower() == "no" else answer
        return fields | ({"section": self._section} if self._section else {})


def records(blocks: Iterable[bytes | str], report: Report) -> Iterator[Record]:
    collector = _Collector(report)
    try:
        for number, block in enumerate(blocks):
            collector.parser.feed(block if number else block.lstrip())
            yield from collector.finished
            collector.finished.clear()
        collector.parser.close()
    except DefusedXmlException:
        raise FollowsError(
            "The XML declares entities, which are not expanded; write their text out."
        ) from None
    except ParseError as error:
        line, column = error.position
        hint = "; look for a bare & or <" if error.code == 4 else ""
        cause = ErrorString(error.code)
        raise FollowsError(f"Line {line}, column {column + 1} is not valid XML: {cause}{hint}.") from None
    except FollowsError:
        raise
    except (LookupError, ValueError):
        raise FollowsError("The XML declares an encoding that cannot be read; save it as UTF-8.") from None
    yield from collector.finished
    if not report.format:
        raise FollowsError("The XML has no <pair> elements, as RTE has, and no <problem>, as FraCaS has.")
