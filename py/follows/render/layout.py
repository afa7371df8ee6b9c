"""Tables and paragraphs of plain text. Whatever passes through here is safe to print."""

import textwrap
from collections.abc import Collection, Sequence

from follows.render.printable import line_width, padded, printable, width

_LONGEST_RULE = 60


def table(rows: Sequence[Sequence[str]], numbers: Collection[int] = ()) -> list[str]:
    """The first row is the head. The columns in `numbers` are set flush right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * columns for columns in (*widths[:-1], min(widths[-1], _LONGEST_RULE))])
    return [
        "  ".join(
            cell.rjust(columns) if at in numbers else padded(cell, columns)
            for at, (cell, columns) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    ]


def paragraph(lead: str, text: str) -> str:
    """Text wrapped to the terminal, hanging from `lead`."""
    wrapper = textwrap.TextWrapper(line_width(), lead, " " * len(lead), break_on_hyphens=False)
    return wrapper.fill(printable(" ".join(text.split()))) or lead.rstrip()
