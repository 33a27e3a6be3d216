zones:
  wardrobe: {per: character, holds: template, seen: everyone, single: true}
state:
  kept_ep: {type: number, per: character}
