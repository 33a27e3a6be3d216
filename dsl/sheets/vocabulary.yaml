# The words of a game's sheets, in small letters and without blanks. A save depends on which rows and columns they
# pick out, so a change to that needs a step in ../sheet_migration.py.

# Where two columns could be the same key, the heading that comes earlier here is.
headings:
  id: [id, cardid, カードid, 識別子]
  name: [name, cardname, カード名, 名前, 名称, title, cardtitle, タイトル, card, カード, なまえ, 名]
  copies: [copies, quantity, qty, count, 枚数, 数量, 個数, 部数, copy, cardcount, numberofcopies,
    numberofcards, カード枚数, 封入枚数, amount, 枚, 数]
  text: [text, cardtext, rulestext, ruletext, テキスト, 効果テキスト, カードテキスト, 効果文, 効果, effects,
    ability, abilities, 能力, rules, description, 説明, 説明文, 文章, 本文, 内容]
  effect: [effect, 動作]
  flavour: [flavour, flavor, flavourtext, flavortext, フレーバー, フレーバーテキスト]
  art: [art, image, picture, icon, 絵, 画像, イラスト, アイコン]
  note: [note, playtestnote, テストメモ, notes, memo, メモ, 備考]
  pin: [pin]
  next_to: [nextto, 隣接]
  drawing: [drawing]

# A language's name may stand before or after the heading of a text.
languages:
  ja: [japanese, 日本語, ja, jp]
  en: [english, 英語, en]

# The labels of a row that adds up those above it, and those among them that could as well be a card's name.
totals: [total, totals, sum, subtotal, grandtotal, 合計, 計, 小計, 総計, 総数, 合計枚数]
unsure-totals: [total, sum, 計]

# What may stand around a quantity, as in "x3", "各3枚" or "3 copies each". Each entry is a regular expression.
before-quantity: [x, '\*', 各]
quantity-units: [x, '\*', 枚, 個, 部, 장, 'stk\.?', copies, copy, 'cards?', 'pcs\.?']
after-quantity: [each, ずつ]
# The characters that a cell of figures may have besides digits and signs.
among-figures: 枚種類장
