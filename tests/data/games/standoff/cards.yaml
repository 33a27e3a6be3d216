- id: heave
  name: {ja: 大振り, en: Heave}
  speed: 1
  copies: 4
  effect: |
    add 2 to your damage

- id: parry
  name: {ja: 受け流し, en: Parry}
  speed: 2
  copies: 4
  effect: |
    subtract 1 from your lose health

- id: lunge
  name: {ja: 突き, en: Lunge}
  speed: 3
  copies: 4
