"""Units of measure, each as what it measures and its size in that measure's base unit."""

from follows.syntax.word import word_set

_SIZES: dict[str, dict[str, float]] = {
    "length": {
        "mm millimetre millimeter": 0.001,
        "cm centimetre centimeter": 0.01,
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        "inch inches": 0.0254,
        "ft foot feet": 0.3048,
        "yard": 0.9144,
        "mile": 1609.344,
    },
    "mass": {
        "mg milligram": 0.001,
        "g gram gramme": 1,
        "kg kilo kilogram kilogramme": 1000,
        "tonne ton": 1e6,
        "oz ounce": 28.3495,
        "lb": 453.592,
    },
    "volume": {"ml millilitre milliliter": 0.001, "litre liter": 1, "pint": 0.568, "gallon": 4.546},
    "duration": {
        "second sec": 1,
        "minute min": 60,
        "hour hr": 3600,
        "day": 86400,
        "week": 604800,
        "fortnight": 1209600,
        "month": 2629800,
        "year": 31557600,
        "decade": 315576000,
        "century centuries": 3155760000,
    },
    "area": {"acre": 4046.86, "hectare": 10000},
    "speed": {"mph": 1.609344, "kph kmh": 1},
    "data": {"kb kilobyte": 1e3, "mb megabyte": 1e6, "gb gigabyte": 1e9, "tb terabyte": 1e12},
    "temperature": {"degree ° c": 1},
    "times": {"times": 1},
    "%": {"% percent pct per_cent": 1},
    "$": {"$ dollar usd": 1, "cent": 0.01},
    "£": {"£ pound gbp quid": 1, "pence": 0.01},
    "€": {"€ euro eur": 1},
    "¥": {"¥ yen": 1},
    "₹": {"₹ rupee": 1},
}

UNITS: dict[str, tuple[str, float]] = {
    spelling: (measure, size)
    for measure, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in word_set(names)
    for spelling in ((name, f"{name}s") if len(name) > 1 else (name,))
}
CURRENCIES = "$£€¥₹"
