"""Units of measure, each as what it measures and its exact size in that measure's base unit."""

from fractions import Fraction

_SIZES: dict[str, dict[str, int | str]] = {
    "length": {
        "mm millimetre millimeter": "0.001",
        "cm centimetre centimeter": "0.01",
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        "inch inches": "0.0254",
        "ft foot feet": "0.3048",
        "yard": "0.9144",
        "mile": "1609.344",
    },
    "mass": {
        "mcg μg microgram": "0.000001",
        "mg milligram": "0.001",
        "g gram gramme": 1,
        "kg kilo kilogram kilogramme": 1000,
        "tonne ton": 10**6,
        "oz ounce": "28.349523125",
        "lb": "453.59237",
    },
    "volume": {"ml millilitre milliliter": "0.001", "litre liter": 1},
    "duration": {
        "second sec": 1,
        "minute min": 60,
        "hour hr": 3600,
        "day": 86400,
        "week": 7 * 86400,
        "fortnight": 14 * 86400,
        "month": 365 * 86400 // 12,
        "year": 365 * 86400,
        "decade": 3650 * 86400,
        "century centuries": 36500 * 86400,
    },
    "area": {"acre": "4046.8564224", "hectare": 10000},
    "speed": {"mph": "1.609344", "kph kmh": 1},
    "data": {"kb kilobyte": 10**3, "mb megabyte": 10**6, "gb gigabyte": 10**9, "tb terabyte": 10**12},
    "degrees": {"degree °": 1},
    "°C": {"°c degrees_celsius degrees_centigrade degrees_c celsius": 1},
    "°F": {"°f degrees_fahrenheit degrees_f fahrenheit": 1},
    "times": {"times": 1},
    "%": {"% percent pct per_cent": 1},
    "$": {"$ us$ dollar usd": 1, "cent": "0.01"},
    "£": {"£ gbp quid pounds_sterling": 1, "pence": "0.01"},
    # Money or weight, until the sentence tells which.
    "pounds": {"pound": 1},
    "€": {"€ euro eur": 1},
    "¥": {"¥ yen": 1},
    "₹": {"₹ rupee": 1},
}

UNITS: dict[str, tuple[str, Fraction]] = {
    spelling.replace("_", " "): (measure, Fraction(size))
    for measure, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
    for spelling in ((name, f"{name}s") if len(name) > 1 else (name,))
}
CURRENCIES = frozenset(["$", "£", "€", "¥", "₹", "us$", "usd", "eur", "gbp"])
