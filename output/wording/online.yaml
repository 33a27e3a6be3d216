online-owned:
  ja: "{name}（{holder}）"
  en: "{name} ({holder})"
online-die:
  ja: "{name}（{sides}面）"
  en: "{name} (d{sides})"
online-roll:
  ja: "数字をクリックすると、振り直します。"
  en: "Click the number to roll."
online-unlimited:
  ja: "数に限りはありません。足りなくなったら、右クリックして「コピーを作る」を選んでください。"
  en: "There is no limit to these. For more, right-click one and choose コピーを作る (make a copy)."
online-credit:
  ja: "クレジット"
  en: "Credits"
shop-back:
  ja: "{name}の裏面"
  en: "{name} (back)"
