pieces: {ja: コマ, en: Pieces}
markers: {ja: マーカー, en: Markers}
field: {ja: "{name}：{value}", en: "{name}: {value}"}
