"""Kits for the tests of PDF output. `sample_kit` is the size of a real game, and is also good for looking at pages."""

import io
from dataclasses import replace
from itertools import combinations_with_replacement

from PIL import Image
from pypdf import PdfReader
from rulewright.compiler.geometry.hexagons import Spot
from rulewright.compiler.prose.document import Aside, Figure, Heading, Line, Listing, Paragraph, Rulebook, Table
from rulewright.output.kit.parts import Face, Kit, KitDeck, PieceStorage, Tile, TileCell, Tokens, Track
from rulewright.output.locales.labels import labels_under
from rulewright.output.print import documents
from rulewright.output.print.kit_typesetter import open_kit_typesetter
from rulewright.output.print.settings import PrintSettings

EMPTY = Kit("en", "Game", (), "", (), (), (), None, Rulebook("Game", "", ()))


MM = 72 / 25.4


def squeezed(text):
    """Where a PDF has spaces and line ends is the reader's guess."""
    return "".join(text.split())


def reader(printed, name):
    return PdfReader(io.BytesIO(printed.files[f"{name}.pdf"]))


def pages(printed, name):
    return [squeezed(page.extract_text()) for page in reader(printed, name).pages]


def print_kit(kit, paper="a4", files=("cards", "components", "rulebook"), **settings):
    return documents.print_kit(
        kit, PrintSettings(paper, **settings), documents.PrintRequest(files=[f"{name}.pdf" for name in files])
    )


def photographed(kit, thing):
    """At ten pixels to the millimetre."""
    with open_kit_typesetter(kit, PrintSettings("a4")) as typesetter:
        (png,) = typesetter.typeset(documents.pictures_source(typesetter, [(thing, None)]), 254).files
    return Image.open(io.BytesIO(png)).convert("RGBA")


def words_in(language):
    return labels_under(language, "print-")


def face(id="one", text="Gain 1 food.", **fields):
    return replace(Face(id, "Name", 1, "1", ("Caption",), (Line(text),), "", "#2f6fb0"), **fields)


def kit_of(*faces, board=False, stores=(), **fields):
    plain = not any(one.lines or one.flavour for one in faces)
    return replace(EMPTY, decks=(KitDeck("deck", "Deck", faces, board, stores, plain=plain),), **fields)


def sample_kit(language):
    def say(pair):
        return pair.split("|")[language == "en"]

    def each(*pairs):
        return [say(pair) for pair in pairs]

    steps = (
        Line(say("カードを1枚引く。|Draw 1 card.")),
        Line(
            say("次のうち1つを選ぶ。|Choose one:"),
            (Line(say("フードを2個得る。|Gain 2 food.")), Line(say("1VPを得る。|Gain 1 VP."))),
        ),
    )
    instant = say("インスタント：|Instant:")
    long = say(
        "自分が「労働」を行った後、【世界】にある自分のタウン1個につき、フードを1個得る。"
        "|After you take Labour, gain 1 food for each of your towns in the world."
    )
    trade = say(
        "自分が戦争に勝利した後、フードを2個支払ってもよい。支払った場合、3VPを得る。"
        "|After you win a war, you may pay 2 food to gain 3 VP. It doesn’t count as a “gain”."
    )
    effects = [
        (Line(long),),
        (Line(say("フードを3個得る。|Gain 3 food."), label=instant),),
        (Line(trade),),
        (Line(say("次を順に行う。|Do these in order."), steps, True, instant),),
        (Line(say("戦争時、係争マスが海なら、自分の戦力を+1する。|In a war at sea, your strength is +1.")),),
        (Line(long), Line(trade)),
        (Line(long), Line(trade), Line(long, steps)),
    ]
    names = each(
        "収穫祭|Harvest Festival", "雨|Rain", "戦利品|Spoils of War", "忘れられた神々の大神殿|Hall of the Lost Gods"
    )
    actions = each("祝福|Blessing", "啓示|Revelation", "繁栄|Prosperity", "天災|Calamity", "労働|Labour")
    colours = ["#e9b824", "#7a4fb0", "#2f6fb0", "#c0392b", "#3d8b4f"]
    flavour = say("実りは、分かち合うほどに増えてゆく。|The more it is shared, the more the harvest grows.")
    cards = tuple(
        Face(
            f"card_{n}",
            f"{names[n % 4]}{n // 4 or ''}",
            2,
            str(n % 5 + 1),
            (actions[n % 5],),
            effects[n % 7],
            flavour if n % 3 != 1 else "",
            colours[n % 5],
        )
        for n in range(60)
    )
    terrains = list(
        zip(
            each("平地|Plains", "山岳|Mountain", "砂漠|Desert", "凍土|Tundra", "海|Sea"),
            ["#9ccc65", "#9e9e9e", "#f3d77a", "#ffffff", "#3f7fc4"],
            strict=True,
        )
    )
    races = tuple(
        Face(
            f"race_{n}",
            say("山の民|Mountain Folk"),
            1,
            "",
            (say("適性：|Affinity: ") + terrains[n % 5][0],),
            effects[n % 6],
            flavour,
            terrains[n % 5][1],
        )
        for n in range(8)
    )
    worker, town, food = each("ワーカー|Worker", "タウン|Town", "フード|Food")
    tiles = tuple(
        Tile(
            f"{a}-{b}",
            tuple(
                TileCell((2 * n, 2 * n + 1), *terrains[(a + b * n) % 5][::-1], f"{2 * n + 1}・{2 * n + 2}")
                for n in range(3)
            ),
        )
        for a, b in combinations_with_replacement(range(1, 6), 2)
    )
    spots = tuple(
        Spot("", q, r, ring)
        for q in range(-2, 3)
        for r in range(-2, 3)
        if (ring := max(abs(q), abs(r), abs(q + r))) <= 2
    )
    players = list(zip("ABCDE", ["#d32f2f", "#1e5bb8", "#fbd530", "#222222", "#ffffff"], strict=True))
    tokens = (
        *(
            Tokens(say("コマ|Pieces"), label, count, colour, shape, owner)
            for owner, colour in players
            for label, count, shape in ((worker, 10, "circle"), (town, 6, "house"))
        ),
        *(
            Tokens(say("マーカー|Markers"), label, 1, colour, shape, owner)
            for owner, colour in players
            for label, shape in ((say("栄誉|Honour"), "square"), (say("信仰|Faith"), "triangle"))
        ),
        Tokens(food, food, 80, "#f0b060", "circle"),
        *(Tokens(say("地形トークン|Terrain tokens"), name, 6, colour, "hexagon") for name, colour in terrains[1:]),
    )
    gap = say("| ")
    blocks = [
        Heading(1, say("ゲームの準備|Setting up")),
        Paragraph(gap.join([long, trade] * 3)),
        Figure("tile", say("エリアタイル|An area tile")),
        Table((say("名前|Name"), say("数|Count")), ((worker, "10"), (town, "6"))),
        Figure("layout", say("タイルの並べ方|Where the tiles lie")),
    ]
    for chapter in each("手番|A turn", "アクション|Actions", "戦争|War", "用語|Terms"):
        blocks += [Heading(1, chapter), Paragraph(trade)]
        for n in range(10):
            if n % 5 == 0:
                blocks += [Heading(2, f"{chapter} {n // 5 + 1}"), Listing(effects[3] + effects[6], ordered=True)]
            blocks += [Heading(3, f"{actions[n % 5]} {n}"), Paragraph(long) if n % 3 else Listing(effects[5])]
        blocks.append(Aside(say("例：引き分け|Example: a tie"), effects[6]))
    rows = tuple((c.name, c.corner, "2", gap.join(line.label + line.text for line in c.lines)) for c in cards)
    blocks += [
        Heading(1, say("カード一覧|The cards")),
        Table(tuple(each("名前|Name", "数字|Number", "枚数|Copies", "効果|Effect")), rows),
    ]
    title = say("島々の神|Gods of the Isles")
    return Kit(
        language,
        title,
        (
            KitDeck("cards", say("創世カード|Genesis cards"), cards),
            KitDeck(
                "races",
                say("種族ボード|Race boards"),
                races,
                True,
                (PieceStorage(worker, 10, "circle"), PieceStorage(town, 6, "house")),
            ),
        ),
        say("エリアタイル|Area tiles"),
        tiles,
        spots,
        tokens,
        Track(say("得点トラック|Score track"), 100, tuple(each("栄誉|Honour", "信仰|Faith"))),
        Rulebook(title, say("3〜5人用|For 3 to 5 players"), tuple(blocks)),
    )


def _moved(matrix, x, y):
    a, b, c, d, e, f = matrix
    return (a * x + c * y + e) / MM, (b * x + d * y + f) / MM


def shapes(page):
    """The left, bottom, right and top of each path, in millimetres, as a printer would draw it."""
    found, points = [], []

    def visit(operator, operands, matrix, _):
        if operator in (b"m", b"l", b"c", b"v", b"y"):
            points.append(_moved(matrix, *map(float, operands[-2:])))
        elif operator in (b"S", b"f", b"B", b"f*", b"n") and points:
            xs, ys = zip(*points, strict=True)
            found.append((min(xs), min(ys), max(xs), max(ys)))
            points.clear()

    page.extract_text(visitor_operand_before=visit)
    return found


def writings(page):
    """Each piece of text, with where it starts and which way is up for it."""
    found = {}

    def visit(text, matrix, *_):
        if text.strip():
            found[text.strip()] = _moved(matrix, 0, 0), (round(-matrix[2]), round(-matrix[3]))

    page.extract_text(visitor_text=visit)
    return found


def text_of(path):
    return squeezed("".join(page.extract_text() for page in PdfReader(path).pages))
