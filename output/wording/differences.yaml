diff-between: {ja: "「{before}」から「{after}」への変更点", en: "From \"{before}\" to \"{after}\""}
diff-none: {ja: カード、コンポーネント、ルールブックに違いはありません。, en: "There is no difference in the cards, the components or the rulebook."}
diff-components: {ja: コンポーネントの色・形・数, en: "Colours, shapes and tokens"}
diff-rules: {ja: ルールブック, en: Rulebook}
diff-cover: {ja: タイトルと人数, en: Title and players}
diff-added: {ja: "【追加】{names}", en: "Added: {names}"}
diff-removed: {ja: "【削除】{names}", en: "Removed: {names}"}
diff-changed: {ja: "【変更】{names}", en: "Changed: {names}"}
diff-card-comma: {ja: "", en: ", "}
diff-was: {ja: "旧：", en: "was: "}
diff-now: {ja: "新：", en: "now: "}
diff-gone: {ja: "削除：", en: "cut: "}
diff-new: {ja: "追加：", en: "new: "}
diff-bullet: {ja: ・, en: "- "}
diff-nothing: {ja: （なし）, en: (none)}
diff-row: {ja: "{name}（{cells}）", en: "{name} ({cells})"}
diff-of-cell: {ja: "{cell}の{name}", en: "{name} of {cell}"}
diff-name: {ja: 名前, en: Name}
diff-heading: {ja: 見出し, en: Heading}
diff-flavour: {ja: フレーバー, en: Flavour}
diff-colour: {ja: 色, en: Colour}
diff-art: {ja: 絵, en: Picture}
diff-size: {ja: 大きさ, en: Size}
diff-shape: {ja: 形, en: Shape}
diff-circle: {ja: 丸, en: circle}
diff-square: {ja: 四角, en: square}
diff-house: {ja: 家, en: house}
diff-triangle: {ja: 三角, en: triangle}
diff-tokens: {ja: "{worth}個分のトークンの数", en: "Tokens worth {worth}"}
diff-track: {ja: トラックの長さ, en: Length of the track}
diff-form: {ja: 印刷の形, en: Printed as}
diff-board: {ja: ボード, en: boards}
diff-card: {ja: カード, en: cards}
diff-corner: {ja: 隅の表示, en: In the corner}
diff-spots: {ja: 置ける場所の数, en: Places to lay them}
diff-edges: {ja: 区切り方（辺の番号）, en: How their edges are shared}
diff-what:
  ja: 比べる相手がありません。草案（ゲーム@名前）か2つ目のゲームを指定するか、--variant か --set を付けてください。
  en: There is nothing to compare with. Give a draft (GAME@NAME) or a second game, or add --variant or --set.
diff-faulty: {ja: "「{game}」に間違いがあるため、比べられません。", en: "\"{game}\" has faults, so it cannot be compared."}
