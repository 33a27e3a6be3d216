"""Changing, adding and removing a card in a CSV or TSV: every other cell keeps its bytes."""

import random
from codecs import BOM_UTF8

import pytest
from rulewright.dsl.characters import decoded
from rulewright.dsl.diagnostic import Report
from rulewright.dsl.editing.encoding import encoded, encoding_given_up
from rulewright.dsl.editing.row_editor import SheetText, Unwritable, YamlText
from rulewright.dsl.sheets.rows import RowMaker
from rulewright.dsl.source import SourceFile
from rulewright.dsl.yaml.tree import Node

KEYS = ["id", "name.ja", "copies", "text.ja", "flavour.ja"]
JAPANESE = ["収穫祭の夜に", "食料を得る。", "髙台の砦を築く", "山札から引く"]
WORDS = {
    "cp932": JAPANESE,
    "cp1252": ["Poção de ação", "Größe über", "Señor año", "“Coração” – não"],
    **dict.fromkeys(["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"], (*JAPANESE, "か\u3099け", "2♥🎲")),
}


def opened(data, name="cards.csv", languages=("ja",)):
    return SheetText(SourceFile(name, decoded(data)), RowMaker("decks", Node({}), list(languages), Report()), set())


def written(edited, data):
    return encoded(edited.text, data, edited.splices, is_sheet=True)


def quoted(text):
    return '"' + text.replace('"', '""') + '"'


class Sheet:
    """An untidy file, held as the very characters of each cell and of each row's end."""

    def __init__(self, rng):
        self.rng, self.codec, self.delimiter = rng, rng.choice(list(WORDS)), rng.choice(",;\t")
        self.name = "cards.tsv" if self.delimiter == "\t" else "cards.csv"
        self.quoting, self.padding = rng.choice([0, 0.3, 1]), rng.choice([0, 0, 0.5])
        self.ends, self.breaks = (rng.choice([["\n"], ["\r\n"], ["\r"], ["\r\n", "\n"]]) for _ in range(2))
        self.rows, self.cards = [], {}
        if rng.random() < 0.5:
            self.add([self.words(), "", "2024"])
            self.add([""])
        self.top = self.add(["id", "name", "copies", "text", "flavour", "Owner"])
        for number in range(rng.randint(2, 5)):
            if rng.random() < 0.3:
                self.add(rng.choice([[""], ["", "", ""], ["// " + self.words()]]))
            cells = [f"card{number}", self.words(), str(number), self.words(), self.words(), self.words()]
            self.cards[cells[0]] = self.add(cells[: rng.choice([3, 4, 6, 6])])
        if rng.random() < 0.3:
            self.add(["// " + self.words()])
        if rng.random() < 0.3:
            self.rows[-1][1] = ""

    def words(self, joints=None):
        joints = joints or [" ", ", ", "; ", "\t", ' "x" ', "\v", *self.breaks * 3]
        first, *others = self.rng.choices(WORDS[self.codec], k=self.rng.randint(1, 3))
        return first + "".join(self.rng.choice(joints) + word for word in others)

    def add(self, texts):
        def typed(text):
            is_quoted = self.rng.random() < self.quoting or set(text) & set(self.delimiter + "\r\n")
            before, after = (" " * self.rng.randint(1, 3) if self.rng.random() < self.padding else "" for _ in range(2))
            return before + (quoted(text) if is_quoted else text) + after

        self.rows.append([[typed(text) for text in texts], self.rng.choice(self.ends)])
        return len(self.rows) - 1

    def bytes_of(self, text):
        data = text.encode(self.codec.removesuffix("-sig"))
        # Excel writes 髙 with another code than Python does.
        return data.replace(b"\xee\xe0", b"\xfb\xfc") if self.codec == "cp932" else data

    def around(self, row, column=None):
        """The bytes before and after a row, or a cell of it."""
        lines = [self.delimiter.join(cells) + end for cells, end in self.rows]
        before, after = "".join(lines[:row]), "".join(lines[row + 1 :])
        if column is not None:
            cells, end = self.rows[row]
            before += self.delimiter.join([*cells[:column], ""] if column < len(cells) else cells)
            after = self.delimiter.join(["", *cells[column + 1 :]]) + end + after
        mark = "\ufeff" if self.codec.startswith(("utf-16", "utf-8-sig")) else ""
        return self.bytes_of(mark + before), self.bytes_of(after)


def is_between(data, before, after):
    return data.startswith(before) and data[len(before) :].endswith(after)


@pytest.mark.parametrize("first", range(0, 150, 50))
def test_every_cell_that_is_not_changed_keeps_its_bytes(first, rounds=50):
    for seed in range(first, first + rounds):
        sheet = Sheet(rng := random.Random(seed))
        data = sheet.around(len(sheet.rows))[0]
        table, (id, row) = opened(data, sheet.name), rng.choice(list(sheet.cards.items()))
        assert list(table.rows) == list(sheet.cards), seed
        assert written(table.changed(id, table.rows[id]), data) == data, seed

        column, text = rng.randrange(1, len(KEYS)), decoded(sheet.words(["\n", ", ", ";\t", '"']).encode()).strip()
        values = table.rows[id] | {KEYS[column]: "12" if KEYS[column] == "copies" else text}
        after = written(table.changed(id, values), data)
        if values != table.rows[id]:
            assert is_between(after, *sheet.around(row, column)), seed
        assert opened(after, sheet.name).rows == table.rows | {id: values}, seed

        assert written(table.without(id), data) == b"".join(sheet.around(row)), seed

        after = written(table.added(id, values := values | {"id": "fresh"}), data)
        assert is_between(after, sheet.around(row + 1)[0], sheet.around(row)[1]), seed
        assert opened(after, sheet.name).rows == table.rows | {"fresh": values}, seed


def saved(data, id, name="cards.csv", languages=("ja",), **values):
    table = opened(data, name, languages)
    return written(table.changed(id, table.rows[id] | {k.replace("_", "."): v for k, v in values.items()}), data)


@pytest.mark.parametrize(
    ("before", "values", "after"),
    [
        ("name,text\r\nMill,a\r\n", {"text_ja": "b\nc"}, 'name,text\r\nMill,"b\nc"\r\n'),
        ('name,text\r\nMill,"a\r\nb"\r\n', {"text_ja": "c\nd"}, 'name,text\r\nMill,"c\r\nd"\r\n'),
        ('name, copies\n"Mill",  2 \n', {"name_ja": "Well", "copies": "3"}, 'name, copies\n"Well",  3 \n'),
        ('"name"\r\n"Mill"\r\n"Well"', {"copies": "2"}, '"name","copies"\r\n"Mill","2"\r\n"Well"'),
        ("name,text\nMill\nWell,a,aside\n", {"note": "n"}, "name,text,,note\nMill,,,n\nWell,a,aside\n"),
        ("id,name,copies\n,Mill,1\n", {"copies": "2"}, "id,name,copies\n,Mill,2\n"),
        ("name,text,text ja\nMill,a,b\n", {"text_ja": "c"}, "name,text,text ja\nMill,a,c\n"),
        ("name,text,text ja\nMill,a,b\n", {"text_ja": ""}, "name,text,text ja\nMill,,\n"),
        ('name\ttext\nMill\ta\nWell\t"x" y\n', {"text_ja": '"b" c'}, 'name\ttext\nMill\t"b" c\nWell\t"x" y\n'),
    ],
)
def test_a_changed_cell_is_typed_as_the_file_types_its_own(before, values, after):
    assert saved(before.encode(), "Mill", "cards.tsv" if "\t" in before else "cards.csv", **values) == after.encode()


def test_one_language_is_changed_and_the_other_keeps_its_text():
    def change(data, **values):
        return saved(data, "Mill", languages=("ja", "en"), **values)

    assert change(b"name,text\nMill,a\n", text_en="b") == b"name,text,text en\nMill,a,b\n"
    assert change(b"name,text\nMill,\n", text_ja="b") == b"name,text\nMill,b\n"
    assert change(b"name,text\nMill,a\n", text_en="") == b"name,text,text ja\nMill,,a\n"
    assert change(b"name,text,text ja,text en\nMill,a,,b\n", text_en="c") == b"name,text,text ja,text en\nMill,a,,c\n"


def test_a_change_that_would_not_read_back_is_refused():
    with pytest.raises(Unwritable):
        saved(b'name\ttext\nMill\ta\nWell\t"x" y\n', "Mill", "cards.tsv", text_ja="b\nc")
    with pytest.raises(Unwritable):
        saved(b"name\nMill\nWell\n", "Mill", name_ja="// Mill")


@pytest.mark.parametrize(
    ("codec", "old", "typed", "former"),
    [
        ("cp932", "食料を得る。", "♥", "Shift_JIS"),
        ("cp932", "食料を得る。", "1〜3", "Shift_JIS"),  # which Shift_JIS would give back as another sign
        ("cp1252", "Poção de ação", "砦", "Windows-1252"),
        ("ascii", "Gain food.", "砦", "ASCII"),
        ("ascii", "Gain food.", "é", "ASCII"),
    ],
)
def test_a_sheet_that_cannot_keep_its_encoding_gets_the_mark_that_excel_needs(codec, old, typed, former):
    text = f'name,text\r\nMill,x\r\nWell, "{old}\n{old}"\r\n'
    after = saved(before := text.encode(codec), "Mill", text_ja=typed)
    assert after == BOM_UTF8 + text.replace(",x", f",{typed}").encode()
    assert encoding_given_up(before, after) == former
    assert not encoding_given_up(before, saved(before, "Mill", text_ja="y"))


@pytest.mark.parametrize("left", ["あ", "ア", "ｱ", "の", "×", "金"])
def test_however_little_shift_jis_is_left_it_reads_back(left):
    after = saved("name,text\nMill,収穫祭の夜に食料を得る。\n".encode("cp932"), "Mill", text_ja=left)
    assert decoded(after) == f"name,text\nMill,{left}\n"
    assert after in (decoded(after).encode("cp932"), decoded(after).encode("utf-8-sig"))


def test_a_yaml_row_with_no_id_goes_by_its_name_and_keeps_that_id_when_it_is_renamed():
    text = "- name: Old Mill  # the first\n  copies: 1\n- name: Old Mill\n  copies: 2\n"
    table = YamlText(text, ["en"], (), str)
    assert list(table.rows) == ["Old_Mill", "Old_Mill_2"]
    assert table.changed("Old_Mill", {**table.rows["Old_Mill"], "copies": "3"}).text == text.replace("1", "3")
    renamed = table.changed("Old_Mill_2", {**table.rows["Old_Mill_2"], "name.en": "Well"}).text
    assert YamlText(renamed, ["en"], (), str).rows["Old_Mill_2"] == {
        "id": "Old_Mill_2",
        "name.en": "Well",
        "copies": "2",
    }
