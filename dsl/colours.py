"""The colour that a cell names."""

from __future__ import annotations

import re
from contextlib import suppress

from .characters import plain

# Tones that print well, where the web's own "red" and "blue" glare.
_TONES = {
    "#c0392b": "red 赤 あか レッド 紅 rot rouge rojo vermelho 빨강",
    "#2463a8": "blue 青 あお ブルー blau bleu azul 파랑",
    "#2e8b4f": "green 緑 みどり グリーン grün vert verde 초록",
    "#e3b505": "yellow 黄 き きいろ イエロー gelb jaune amarillo amarelo 노랑",
    "#e67e22": "orange 橙 だいだい オレンジ naranja laranja 주황",
    "#7d3c98": "purple violet 紫 むらさき パープル lila morado roxo 보라",
    "#e377a8": "pink 桃 もも ピンク rosa rose 분홍",
    "#7b5230": "brown 茶 ちゃ ブラウン braun marron 갈색",
    "#222222": "black 黒 くろ ブラック schwarz noir negro preto 검정",
    "#f4f4f0": "white 白 しろ ホワイト weiß weiss blanc blanco branco 하양 흰색",
    "#7f8489": "grey gray 灰 はい グレー grau gris cinza 회색 colourless colorless 無",
    "#c9a227": "gold 金 ゴールド",
    "#a8adb3": "silver 銀 シルバー",
    "#4aa8d8": "lightblue skyblue 水 空 みず",
    "#8bbf3f": "lightgreen 黄緑 きみどり",
    "#1f3368": "navy darkblue 紺 藍 ネイビー",
    "#d9482b": "vermilion 朱",
}
_BY_NAME = {name: tone for tone, names in _TONES.items() for name in names.split()}
_CODE = re.compile(r"#[0-9a-f]{3}|(?:#|0x)?[0-9a-f]{6}|#[0-9a-f]{8}|(?:rgba?|hsl)\([0-9.,% ]{5,30}\)")


def is_colour_code(typed: str) -> bool:
    """Such as #c0392b, which tells a player nothing, where "red" does."""
    return bool(_CODE.fullmatch(plain(typed).strip().lower()))


def everyday_colour(typed: str) -> str:
    """As #rrggbb, or nothing."""
    name = re.sub(r"[\s_-]", "", plain(typed).lower())
    return _BY_NAME.get(name) or _BY_NAME.get(re.sub("(?:色|いろ)$", "", name), "")


def colour_of(typed: str) -> str:
    """As #rrggbb, or nothing. It may be a code, an everyday name, or any name of the web's."""
    if (everyday := everyday_colour(typed)) or not typed:
        return everyday
    from PIL import ImageColor  # slow to load

    code = re.sub(r"\s", "", plain(typed).lower())
    with suppress(ValueError):
        parts = ImageColor.getrgb(re.sub("^(?:0x)?(?=[0-9a-f]{6}$)", "#", code))
        return "#" + bytes(parts[:3]).hex()
    return ""
