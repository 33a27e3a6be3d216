- id: pebble_moon
  name: {ja: 小石の月, en: Pebble Moon}
  art: asteroid
  cost: 400
  effect: |
    add 1 to your action_value

- id: garden_world
  name: {ja: 庭の星, en: Garden World}
  art: ecology
  cost: 1500
  effect: |
    after anyone cycle: gain 1000 ep

- id: forge_world
  name: {ja: 鍛冶の星, en: Forge World}
  art: planet-core
  cost: 2500
  effect: |
    add 400 to your attack_power

- id: ringed_giant
  name: {ja: 環のある巨星, en: Ringed Giant}
  art: ringed-planet
  cost: 8000
  effect: |
    subtract 300 from your net_damage
