"""A stat such as 1-2, which a spreadsheet has taken for a date."""

import re
from datetime import date, timedelta

_MONTHS = (
    "jan|ene|gen",
    "feb|fév|fev",
    "mar|mär|mrz|mrt",
    "apr|avr|abr",
    "may|mai|mei|mag",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|aoû|ago",
    "sep|set",
    "oct|okt|ott|out",
    "nov",
    "dec|dez|déc|dic",
)
_DAY_ZERO = date(1899, 12, 30)
"""A date in a cell with no format shows as the days since this one."""


def pair_in_date(text: str) -> str | None:
    """Its day and month, the smaller first, which is right whichever was taken for which."""
    text = re.sub(r"[ T][0-9]{1,2}:[0-9:]+( [ap]m)?$", "", text, flags=re.IGNORECASE).lower()
    numbers = [int(each) for each in re.findall("[0-9]{1,5}", text)]
    months = [at for at, name in enumerate(_MONTHS, 1) if re.search(rf"\b({name})", text)]
    match numbers, months:
        case [serial], [] if re.fullmatch("[3-6][0-9]{4}", text):
            day = _DAY_ZERO + timedelta(serial)
            pair = [day.day, day.month]
        case [first, second, third], [] if re.fullmatch(r"[0-9]+([-/.] ?[0-9]+){2}\.?", text):
            pair = [second, third] if first > 31 else [first, second]
        case [day_or_year, *_], [month]:
            pair = [day_or_year if day_or_year <= 31 else day_or_year % 100, month]
        case _:
            return None
    return "-".join(map(str, sorted(pair)))
