usage-heading: {ja: 使い方, en: Usage}
usage-commands: {ja: コマンド, en: Commands}
usage-arguments: {ja: 引数, en: Arguments}
usage-options: {ja: オプション, en: Options}
usage-required: {ja: 必須, en: required}
usage-default: {ja: 省略時, en: default}
usage-help: {ja: この説明を表示する, en: Show this help}
usage-see-help: {ja: "詳しい説明: {command}", en: "For more: {command}"}
usage-did-you-mean: {ja: "「{name}」ではありませんか？", en: "Did you mean \"{name}\"?"}
usage-no-command:
  ja: "「{name}」というコマンドはありません。使えるのは {known} です。"
  en: "There is no command \"{name}\". The commands are {known}."
usage-no-option:
  ja: "{command} に「{name}」というオプションはありません。"
  en: "{command} has no option \"{name}\"."
usage-option-too-early:
  ja: "{name} は、{command} の後ろに書いてください。"
  en: "Put {name} after {command}."
usage-missing: {ja: "{name} を指定してください: {wanted}", en: "{name} is missing: {wanted}"}
usage-bad-value:
  ja: "{name} に「{typed}」は使えません。{wanted}を指定してください。"
  en: "{name} cannot be \"{typed}\". Give {wanted}."
usage-one-of: {ja: "{known} のどれか", en: "one of {known}"}
usage-number: {ja: 半角の整数, en: a whole number}
usage-number-from: {ja: "{low:,} 以上の半角の整数", en: "a whole number, {low:,} or more"}
usage-number-within: {ja: "{low:,}〜{high:,} の半角の整数", en: "a whole number from {low:,} to {high:,}"}
usage-needs-value: {ja: "{name} の後ろに、値を書いてください。", en: "{name} needs a value after it."}
usage-takes-no-value: {ja: "{name} には値を付けられません。", en: "{name} takes no value."}
usage-extra:
  ja: "「{typed}」が余分です。空白を含む名前は \"…\" で囲み、オプションは半角の -- で始めてください。"
  en: "\"{typed}\" is more than this command takes. Put quotes round a name that has a space in it."
usage-bad-bleed: {ja: "0〜{most} のミリメートル数を書いてください", en: "Give millimetres from 0 to {most}"}
