# The words that card lists use, beyond the headings that a game understands. Each entry is a regular expression that
# must match the whole of a heading, in small letters and without blanks or punctuation. It is tried again without any
# remark in brackets. The last two parts of this file say how they differ.

# --- What a column holds. Where two columns could be one thing, the earlier entry decides.
name:
  - nom|nombre|nome|naam|nazwa|titel|titre|titulo|título|karte|kartenname|carte|carta|nomdelacarte|이름|카드명|카드이름|카드|名稱
  - cards|名まえ|なまえ|ネーム|題名|見出し|品名|名札|札|キャラ(クター)?名|bezeichnung|intitulé
  - (?!file|image|picture|art|icon|sheet|deck|set|designer|author|user|font|internal|code|old|.*file).{1,16}(name|title)
  - (?!.*(ファイル|画像|作者|絵師|担当者?|シート|デッキ|セット|ゲーム|二つ|振り?仮|ふり仮|読み仮|旧|別|異|署|指|学)名).{1,8}(名|名称)|.{1,8}の名前
copies:
  - (no|num|number|nr|nb)?(of)?(copies|cards)|(total|print|deck|card)(copies|qty|quantity|count)|(count|number|num|qty|copies|cards)?(in|per)(the)?deck
  - howmany.{0,12}|toprint|qty.{0,12}|quantity.{0,12}|copies.{0,12}|qnt|qnty|quant|cnt|pcs|dupes|duplicates|frequency|freq
  - anzahl|anz|menge|stück|stückzahl|quantité|quantite|qté|qte|exemplaires|nbexemplaires|cantidad|copias|cópias|quantidade|qtd|qtde|quantità|aantal|ilość|수량|매수|장수|개수
  - (印刷|投入|収録|デッキ内?|山札|作成|制作|製作|同梱|合計|総|入り?|各)の?(枚数|数)|まいすう|かず|何枚|カード数|カードの枚数|枚数.{1,6}|封入数|入り?数
  - (?!.*(draw|hand|discard|max|min|ドロー|手札|引く|捨て|必要|上限|下限|獲得|最大|最小|消費)).{0,12}(copies|quantity|qty|exemplaires|枚数|部数|封入).{0,6}
  - print|prints
text:
  - effect|cardeffect|effecttext|abilitytext|bodytext|body|rule|gametext|oracletext|maintext|desc|instructions?|whatitdoes
  - prompts?|questions?|お題|問題|問題文|質問|指令|指示|特殊能力|特殊効果|カード効果|効果内容|効果説明|能力テキスト|ルール|ルールテキスト|こうか|せつめい|もんだい
  - texte|texto|testo|tekst|effet|efecto|efeito|effetto|effekt|wirkung|regel|regeltext|kartentext|beschreibung|descripción|descrição|효과|설명|능력|텍스트
  - (?!.*(flavou?r|lore|alt|sound|visual|side|フレーバー)).{1,12}(text|effects?|abilit(y|ies)|wording|テキスト|効果|能力)|wording
flavour:
  - lore|quote|fluff|flavou?rquote|ひとこと|一言|セリフ|台詞|フレーバー文|フレイバー(テキスト)?
art:
  - (card)?(art|artwork|image|img|picture|pic|photo|illustration|illus|graphic|portrait)(file|filename|path|name)?|file|filename|bild|imagen|imagem|이미지|그림
  - (カード)?(画像|イラスト|写真|絵|絵柄)(ファイル|パス)?名?|ファイル名?
colour:
  - (card|frame|border|background|bg|banner|theme)?(colou?r|hex)(code|hex)?|farbe|couleur|cor|colore|kleur|색|색상
  - .{0,6}(色|いろ|カラー)(コード)?|.{1,12}colou?r|bg|border|frame|background
# Colours that are only for show, and so are not printed by name.
decoration:
  - .*(frame|border|background|bg|banner|theme|hex|枠|背景|帯).*
field:
  - field|項目
deck:
  - deck|デッキ

# Headings of quantities that may as well be something else, so that their cells decide.
unsure-copies:
  - amount|copy|count|数|枚|frequency|freq|cards|prints?
# Of the two sides. What is left of the heading must be a known word, or nothing.
front:
  - front(side|face)?|sidea|aside|a面|obverse|vorderseite|recto|frente|表面?|おもて面?|オモテ面?|앞면
back:
  - (card)?back(side|face)?|(reverse|rear|flip)(side)?|sideb|bside|b面|rückseite|verso|dos|reverso|(カード)?の?裏(面|側)?|うら面?|ウラ面?|背面|뒷면

# --- Columns that are printed under their headings. They help to find the row of headings.
# One of these is no quantity, however small its numbers are.
stat:
  - .{0,10}(cost|price|power|attack|defen[cs]e|health|points?|value|level|strength|damage|speed|score|bonus)|range|rank|tier
  - hp|mp|ap|vp|xp|sp|atk|def|dmg|str|dex|int|pts|lv|lvl|life|toughness|armou?r|mana|energy|gold|coins?|move|movement|initiative|priority|weight|size|age|era|round|year|players?|reward|income|chance|difficulty|duration|stars|version|order
  - kosten|punkte|wert|coût|cout|prix|valeur|coste|custo|valor|비용|점수|가격
  - .{0,6}(コスト|点|力|値|価|率|レベル|ポイント|ランク|パワー|ダメージ|順|度)|費用|価格|値段|金額|攻撃|防御|守備|素早さ|速さ|強さ|重さ|射程|移動|人数|報酬|収入|時代|マナ|ライフ|数字
  - .{0,4}(draw|hand|discard|ドロー|手札|引く|捨て|必要|上限|獲得|消費).{0,6}
# One of these sorts cards, and so is not their name.
kind:
  - .{0,8}(type|category|class|faction|rarity)|kind|suit|set|group|deck|tags?|keywords?|traits?|element|tribe|race|phase|timing|expansion|artist|illustrator|typ|tipo|종류
  - .{0,4}(種類|種別|タイプ|分類|属性|カテゴリー?)|種族|陣営|勢力|区分|ジャンル|レア度|レアリティ|タグ|タイミング|スート|系統
serial:
  - no|nr|num|number|index|idx|serial|code|ref|lfdnr|card(no|number)|.{0,4}番号|連番|通番|カードno|번호
# Printed, but perhaps not meant to be.
note:
  - .{0,12}(notes?|memo|comments?|remarks?|thoughts|備考欄?|コメント)|メモ|status|状態|notiz(en)?|(an|be)merkung(en)?|kommentare?|remarques?|commentaires?|notas?|비고|메모
answer:
  - answers?|solution|答え?|こたえ|正解|解答|回答
# For the designer alone, and so never printed.
private:
  - (designers?|design|dev|developer|playtest|playtesting|test|balance|balancing|internal|private|my|art|artist|editor|gm)(notes?|memo|comments?|thoughts|brief|direction|feedback|status)
  - todo|notestoself|notetoself|done|artdone|changelog|last(change|edit|update|modif)[a-z]{0,3}|.*(donotprint|dontprint|notprinted|notforprint).*
  - .{0,4}(作者|製作|制作|開発|調整|テスト|テストプレイ|内部|自分|デザイナー|バランス|作業|発注|イラスト|絵師|gm)(用|への|の)?(メモ|コメント|備考|指示)|進捗(状況)?|担当者?|更新日|変更履歴|.*(印刷しない|非公開|印刷不要).*
# A tick or a yes in it says that the card is to be printed.
switch:
  - print|include|included|採用|印刷

# --- Sheets.
# Titles of those that hold no cards.
no-cards:
  - .{0,12}(todo|changelog|changes|history|readme|stats|statistics|summary|analysis|lookups?|settings|config|budget|feedback|log|scratch|calc|calculations?|glossary|legend|pivot).{0,8}
  - (old|unused|cut|removed|retired|archived?|backup|graveyard|copyof)(cards?|ideas|versions?|v?[0-9]+)?|.{1,20}(old|backup|bak)|playtesters?|testers|contacts|credits|keywords?|キーワード|連絡先|参加者|components?|balance|costs|schedule|playtests?|versions?|totals?|overview|info|about|instructions|template
  - .{0,8}(履歴|集計|統計|分析|設定|凡例|用語集?|やること|課題|ログ|見積も?り?|予算|計算|ボツ|没|参照|マスタ|スケジュール|テストプレイ|バックアップ).{0,6}|旧.{0,12}|内容物|コンポーネント|概要|はじめに|使い方|テンプレート?
# Titles of those that usually hold none, though a deck may be called so too.
notes-sheet:
  - .{0,12}(notes?|notizen|memo|ideas?|メモ|ノート|アイデア|アイディア)|rules?|rulebook|regeln|tasks?|lists?|ルール(説明|ブック)?|説明書?|タスク
# Headings that a list of jobs or of changes has.
task:
  - status|email|mail|メール(アドレス)?|due|duedate|deadline|done|owner|who|assignee|assignedto|date|version|priority|task|change|日付|日時|期限|締切|担当者?|状態|状況|優先度|完了|バージョン|版|変更点|変更内容

# --- Rows and cells.
total:
  - (grand|sub|deck|cards?)?totals?.{0,16}|.{1,16}totals?|sum|decksize|cardsindeck|allcards|summe|gesamt.{0,8}|합계|계
  - .{0,10}(合計|小計|総計).{0,6}|.{1,10}計|(総|デッキ|全)の?枚数|総数|全部で?|計
average:
  - average.{0,12}|avg|mean|median|平均.{0,6}
# A cell that says that there is nothing.
nothing:
  - na|none|なし|無し|無|ナシ
# One that says that it is as the cell above it.
ditto:
  - ditto|同上|上に同じ
# In YAML, keys whose own keys are each printed as a column.
stats:
  - stats?|statistics|attributes?|attrs|values|properties|props|params|ステータス|能力値?|パラメーター?|数値
# Keys that hold a group's cards, those that hold the groups, and those that hold what cards share.
cards:
  - .{0,12}cards|カード(一覧|リスト)?|karten|cartes
decks:
  - decks?|piles?|groups?|sets?|山札|デッキ
base:
  - .{0,12}(defaults?|templates?)|meta|metadata|settings|config|共通.{0,4}|デフォルト|設定

# --- Regular expressions that may match anywhere in a text, as it is typed.
# In a heading, these set the name of a side apart from the rest, as in "Cost (back)".
side-set-apart:
  - '[(（\[【_]|の|^裏|裏面?$'
# In a cell, these say that its number counts cards, as in 6枚.
counts-cards:
  - 枚|cop(?:y|ies)

# --- Plain words.
# Whole cells, in small letters.
"yes": ["true", "yes", "y", はい, ○, 〇, ◯, ✓, ✔, ☑]
"no": ["false", "no", "n", いいえ, ×, ✕, ☐]
# What the game around a list calls its cards and the zone that they start in.
default-names:
  ja: {cards: カード, deck: 山札}
  en: {cards: card, deck: deck}
