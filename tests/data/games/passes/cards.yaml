- id: boar
  name: {ja: 猪の旗, en: Boar Banner}
  effect: |
    add 2 to your strength in valley with your rider

- id: fox
  name: {ja: 狐の旗, en: Fox Banner}
  effect: |
    allow your majority in valley if your strength in valley >= 1 and your strength in valley is opposition in valley

- id: crane
  name: {ja: 鶴の旗, en: Crane Banner}
  effect: |
    once per turn, after you move your rider to summit: gain 1 vp
