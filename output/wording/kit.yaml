pieces: {ja: コマ, en: Pieces}
markers: {ja: マーカー, en: Markers}
field: {ja: "{name}：{value}", en: "{name}: {value}"}
glossary-terms: {ja: 数と条件, en: Numbers and conditions}
glossary-actions: {ja: アクションとルール, en: Actions and rules}
