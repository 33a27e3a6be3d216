# The icons that stand for a [name] in a card's text with no word beside them: simple shapes, under everyday names.
# Names that are often keywords, such as "attack" and "draw", are left out. No two icons differ by colour alone.
two-coins: {colour: "#b8860b", names: [coin, coins, money, コイン, お金, 硬貨]}
crown-coin: {colour: "#b8860b", names: [gold, 金, 金貨, ゴールド]}
cut-diamond: {colour: "#1f7f9e", names: [gem, gems, jewel, 宝石]}
log: {colour: "#7a4a1e", names: [wood, log, lumber, 木, 木材, 丸太]}
stone-block: {colour: "#5b6470", names: [stone, 石, 石材]}
clay-brick: {colour: "#b0482a", names: [brick, clay, レンガ, 粘土]}
metal-bar: {colour: "#46505c", names: [iron, metal, 鉄]}
wheat: {colour: "#a07408", names: [wheat, grain, 小麦, 麦]}
meat: {colour: "#9c3d28", names: [food, meat, 食料, 食糧, 肉]}
sheep: {names: [sheep, 羊]}
flatfish: {colour: "#2471a3", names: [fish, 魚]}
shiny-apple: {colour: "#c0392b", names: [apple, りんご, リンゴ]}
hearts: {colour: "#c0202b", names: [heart, hearts, health, ハート, 体力]}
spades: {names: [spade, spades, スペード]}
clubs: {names: [club, clubs, クラブ]}
diamonds: {colour: "#c0202b", names: [diamond, diamonds, ダイヤ]}
round-star: {colour: "#b8860b", names: [star, stars, 星, スター]}
broadsword: {names: [sword, 剣, ソード]}
crossed-swords: {names: [swords]}
checked-shield: {colour: "#2a5a8c", names: [shield, 盾, シールド]}
death-skull: {names: [skull, どくろ, ドクロ]}
flame: {colour: "#d0451b", names: [fire, flame, 火, 炎]}
water-drop: {colour: "#2471c3", names: [water, 水, しずく]}
linden-leaf: {colour: "#1e8449", names: [leaf, 葉]}
electric: {colour: "#b8860b", names: [energy, lightning, bolt, エネルギー, 雷, 稲妻]}
snowflake-2: {colour: "#2a86b0", names: [snowflake, 雪]}
sun: {colour: "#c86a10", names: [sun, 太陽]}
moon: {colour: "#4a4a9c", names: [moon, 月]}
round-potion: {colour: "#7d3c98", names: [potion, ポーション]}
dice-six-faces-five: {names: [die, dice, サイコロ, ダイス]}
poker-hand: {names: [card, cards, カード]}
meeple: {names: [meeple, worker, ミープル, ワーカー]}
cube: {names: [cube, キューブ]}
crown: {colour: "#b8860b", names: [crown, 王冠]}
key: {names: [key, 鍵]}
house: {names: [house, 家]}
cog: {names: [gear, cog, 歯車]}
hourglass: {names: [hourglass, 砂時計]}
