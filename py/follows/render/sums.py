"""Arithmetic that adds up as it is shown: each sum gets as many decimal places as that takes."""

from collections.abc import Iterable, Sequence

# Similarities are counted in millionths, so with this many places nothing is rounded.
_EXACT = 6


def places_of_sums(sums: Iterable[tuple[float, float, float]], least: int) -> int:
    """Each sum is two terms and their total."""
    sums = list(sums)
    for places in range(least, _EXACT):
        if all(shown_total([a, b], places) == round(total, places) for a, b, total in sums):
            return places
    return _EXACT


def places_of_mean(terms: Sequence[float], count: int, mean: float, least: int) -> int:
    """The mean itself is shown with `least` places."""
    for places in range(least, _EXACT):
        if round(shown_total(terms, places) / count, least) == round(mean, least):
            return places
    return _EXACT


def shown_total(terms: Iterable[float], places: int) -> float:
    return round(sum(round(term, places) for term in terms), places)


def written(value: float, places: int) -> str:
    return f"{value:z.{places}f}".replace("-", "−")


def added(term: float, places: int) -> str:
    """A term after the first, with its sign set apart."""
    return f"{'−' if round(term, places) < 0 else '+'} {written(abs(term), places)}"
