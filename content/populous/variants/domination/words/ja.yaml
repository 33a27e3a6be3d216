variant: エリア支配
story: {domination: 栄誉は、自分の民だけで埋めたエリアから得られます。}
advice: {spread: エリアの3マスを埋めきり、他の神のエリアには割り込みましょう。}
words:
  power_bonus: 支配ボーナス
  dominated: {name: 支配エリア, adjective: 自分が支配する}
  active_areas: {note: 【創世エリア】自身は数えません。配置ができなかった時も、この数のFPやフードは得られます。}
