"""The few fixed words on the pages."""

from __future__ import annotations

from typing import Literal

_WORDS = {
    "cards": ("カード", "Cards"),
    "components": ("コンポーネント", "Components"),
    "contents": ("目次", "Contents"),
    "spare": ("手持ちのコマ", "Spare pieces"),
    "ruler": (
        "この目盛りが5cmになるよう、「実際のサイズ」（100%）で印刷してください。",
        "Print at actual size (100%): this ruler should measure 5 cm.",
    ),
    "cut_cards": (
        "灰色の線に沿って切り離してください。不要なカードと一緒にスリーブに入れると扱いやすくなります。",
        "Cut along the grey lines. The cards handle best in sleeves, each backed by a spare card.",
    ),
    "cut_tiles": (
        "厚紙に貼ってから、外側の線に沿って切り抜いてください。",
        "Glue the sheet to card, then cut round each tile.",
    ),
    "cut_boards": ("灰色の線に沿って切り離してください。", "Cut along the grey lines."),
    "cut_tokens": (
        "厚紙に貼ってから、灰色の線に沿って切り離してください。四角いままで使えます。",
        "Glue the sheet to card, then cut along the grey lines. The pieces can stay square.",
    ),
    "keep_whole": ("このページは切らずに使います。", "Use this page whole."),
    "join_parts": (
        "「切る」と書かれた辺を太線に沿って切り、文字と数字が続くように、のりしろに重ねて貼ってください。",
        "Trim each side marked “Cut” to its thick line, and glue it on a grey strip so that the labels run on.",
    ),
    "cut_here": ("切る", "Cut"),
    "glue_here": ("のりしろ", "Glue"),
    "no_cards": ("このゲームには、印刷するカードはありません。", "This game has no cards to print."),
    "no_components": ("このゲームには、印刷するコンポーネントはありません。", "This game has no components to print."),
    "stamp": ("未実装", "UNFINISHED"),
    "separator": ("・", " · "),
}


def words_in(language: Literal["ja", "en"]) -> dict[str, str]:
    return {key: japanese if language == "ja" else english for key, (japanese, english) in _WORDS.items()}
