"""What a spreadsheet shows for a value, by the cell's format code (ECMA-376 part 1, 18.8.31).

The Python libraries for this get fractions, `General"枚"` or a plain `+0` wrong.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

MAX_CODE = 255  # characters, as in Excel

# The codes that a workbook gives only by number. Those for a whole date depend on the reader's country.
BUILT_IN = {
    5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)",
    41: "#,##0;(#,##0);-", 42: "$#,##0;$(#,##0);$-", 43: "#,##0.00;(#,##0.00);-", 44: "$#,##0.00;$(#,##0.00);$-",
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
    31: 'yyyy"年"m"月"d"日"', 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 55: 'yyyy"年"m"月"', 56: 'm"月"d"日"',
}  # fmt: skip

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^]]*]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|a{3,4}|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+\.?[0-9]*)]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_PADDING = {"0": "0", "#": "", "?": ""}  # what each place for a digit shows when it has none
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_KANJI = str.maketrans("0123456789", "〇一二三四五六七八九")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

Section = Sequence[str]


def in_general(value: float) -> str:
    return f"{value:.15g}"


def shown(value: object, code: str) -> str | None:
    """None where the code makes no difference, or asks for what is not known here, such as a year of an era."""
    if not code or len(code) > MAX_CODE or isinstance(value, bool):
        return None
    sections = _sections(code)
    match value:
        case str():
            parts = [value if token == "@" else _literal(token) for token in sections[-1]]
            return "".join(parts).strip() if "@" in sections[-1] else None
        case int() | float():
            text = _number(value, sections).strip()
            return text.translate(_KANJI) if "[dbnum1]" in code.lower() and 0 <= value < 10 else text
        case date() | time():
            return _moment(value, sections[0])
        case _:
            return None


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Section]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return list(sections)


def _literal(token: str) -> str:
    match token[0]:
        case '"':
            return token.strip('"')
        case "\\":
            return token[1:]
        case "[":  # a currency's sign is printed, and a colour or a condition is not
            return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
        case "_" | "*":  # these only line a column up
            return ""
        case _:
            return token


def _number(value: float, sections: list[Section]) -> str:
    """The sections are for positive numbers, negative ones and zero, unless they have conditions of their own."""
    sections = [one for one in sections[:3] if "@" not in one] or [["General"]]
    usual = [(">=" if len(sections) == 2 else ">", 0.0), ("<", 0.0)]
    at, signed = len(sections) - 1, True
    for index, section in enumerate(sections):
        own = next(filter(None, map(_CONDITION.fullmatch, section)), None)
        if own or index < len(sections) - 1:
            sign, bound = (own[1], float(own[2])) if own else usual[index]
            if _TESTS[sign](value, bound):
                at, signed = index, not (sign == "<" and bound <= 0)
                break
    else:
        signed = len(sections) != 2 or any(map(_CONDITION.fullmatch, sections[0]))
    text = _magnitude(Decimal(in_general(abs(value))), sections[at])
    return f"-{text}" if value < 0 and signed and re.search("[1-9]", text) else text


def _magnitude(value: Decimal, section: Section) -> str:
    lowered = [token.lower() for token in section]
    places = [at for at, token in enumerate(section) if token in _PADDING]
    if not places or "general" in lowered:
        general = in_general(float(value))
        return "".join(general if token.lower() == "general" else _literal(token) for token in section)
    value = _EXACT.scaleb(value, 2 * section.count("%"))
    if "/" in section[places[0] :] and section[section.index("/") - 1] in _PADDING:
        return _fraction(value, section)
    if mark := next((at for at, token in enumerate(lowered) if token in ("e+", "e-")), 0):
        power = value.adjusted() if value else 0
        sign = "-" if power < 0 else "+" if section[mark].endswith("+") else ""
        figures = _magnitude(_EXACT.scaleb(value, -power), section[:mark])
        return figures + section[mark][0] + sign + _whole(str(abs(power)), section[mark + 1 :])
    # Each comma after the last digit divides by a thousand.
    thousands = next((at for at, token in enumerate(section[places[-1] + 1 :]) if token != ","), None)
    thousands = len(section) - places[-1] - 1 if thousands is None else thousands
    section = [*section[: places[-1] + 1], *section[places[-1] + 1 + thousands :]]
    point = section.index(".") if "." in section else len(section)
    before, after = section[:point], section[point + 1 :]
    step = Decimal(1).scaleb(-sum(token in _PADDING for token in after))
    whole, _, part = f"{_EXACT.quantize(_EXACT.scaleb(value, -3 * thousands), step):f}".partition(".")
    digits = iter(part.rstrip("0"))
    decimals = "".join(next(digits, _PADDING[token]) if token in _PADDING else _literal(token) for token in after)
    return _whole(whole.lstrip("0"), before) + ("." if point < len(section) else "") + decimals


def _whole(digits: str, section: Section) -> str:
    """The places are filled from the right, and the first takes all the digits that are left."""
    places = [at for at, token in enumerate(section) if token in _PADDING]
    if not places:
        return "".join(map(_literal, section)) + digits
    parts = [_literal(token) for token in section]
    for at in reversed(places):
        taken = digits if at == places[0] else digits[-1:]
        parts[at], digits = taken or _PADDING[section[at]], digits[:-1]
    figures = "".join(parts[places[0] : places[-1] + 1])
    if "," in section[places[0] : places[-1]]:
        figures = re.sub(r"(?<=[0-9])(?=(?:[0-9]{3})+$)", ",", figures.replace(",", ""))
    return "".join(parts[: places[0]]) + figures + "".join(parts[places[-1] + 1 :])


def _fraction(value: Decimal, section: Section) -> str:
    top = end = slash = section.index("/")
    while top and section[top - 1] in _PADDING:
        top -= 1
    while end + 1 < len(section) and re.fullmatch("[0-9#?]", section[end + 1]):
        end += 1
    under, exact = "".join(section[slash + 1 : end + 1]), Fraction(value)
    fixed = int(under) if under.isdecimal() else 0
    denominator = fixed or exact.limit_denominator(10 ** max(len(under), 1) - 1).denominator
    numerator = int(exact * denominator + Fraction(1, 2))
    mixed = any(token in _PADDING for token in section[:top])
    whole, numerator = divmod(numerator, denominator) if mixed else (0, numerator)
    lead, tail = _whole(str(whole or ""), section[:top]), "".join(map(_literal, section[end + 1 :]))
    if mixed and not numerator:
        return _whole(str(whole), section[:top]).rstrip() + tail
    return f"{lead}{numerator}/{denominator}{tail}"


def _moment(value: date | time, section: Section) -> str | None:
    day = value if isinstance(value, date) else date(1900, 1, 1)
    clock = value.time() if isinstance(value, datetime) else value if isinstance(value, time) else time()
    lowered = [token.lower() for token in section]
    if any(re.fullmatch(r"[geb0]|\[(?:h+|m+|s+|\$-f\d+|\$-x-sys.*|dbnum.*)]", token) for token in lowered):
        return None
    hour = (clock.hour % 12 or 12) if "am/pm" in lowered else clock.hour
    units = [token[0] if token[0] in "ymdhs" else "" for token in lowered]
    parts = []
    for at, token in enumerate(lowered):
        is_minute = "".join(units[:at]).endswith("h") or "".join(units[at + 1 :]).startswith("s")
        numbers = {"d": day.day, "h": hour, "m": clock.minute if is_minute else day.month, "s": clock.second}
        if token == "am/pm":
            parts.append("AM" if clock.hour < 12 else "PM")
        elif token[0] == "y":
            parts.append(str(day.year) if len(token) > 2 else f"{day.year % 100:02}")
        elif token.startswith("aaa"):
            parts.append("月火水木金土日"[day.weekday()] + ("曜日" if len(token) > 3 else ""))
        elif token[0] in "md" and len(token) > 2:
            name = _MONTHS.split()[day.month - 1] if token[0] == "m" else _DAYS.split()[day.weekday()]
            parts.append(name if len(token) > 3 else name[:3])
        elif token[0] in numbers:
            parts.append(f"{numbers[token[0]]:0{len(token)}}")
        else:
            parts.append(_literal(section[at]))
    return "".join(parts).strip()
