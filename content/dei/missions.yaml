- id: parts_drive
  name: {ja: 部品の供出, en: Parts Drive}
  art: gears
  effect: |
    on_time: gain 1 supplies per your tech
    late: gain 2 supplies per 3 your tech

- id: winter_fuel
  name: {ja: 冬の燃料, en: Winter Fuel}
  art: jerrycan
  effect: |
    on_time: gain 2 supplies per your energy
    late: gain 3 supplies per 2 your energy

- id: sky_watch
  name: {ja: 空の監視網, en: Sky Watch}
  art: radar-dish
  effect: |
    on_time: gain 2 supplies per your drone_card card
    late: gain 1 supplies per your drone_card card

- id: public_works
  name: {ja: 公共工事, en: Public Works}
  art: crane
  copies: 2
  effect: |
    on_time: gain (2 * your structures) supplies
    late: gain (your structures) supplies

- id: head_count
  name: {ja: 点呼, en: Head Count}
  art: three-friends
  copies: 2
  effect: |
    on_time: gain 3 supplies per 3 your scrapper
    late: gain 2 supplies per 3 your scrapper

- id: wide_reach
  name: {ja: 広い縄張り, en: Wide Reach}
  art: expand
  effect: |
    on_time: gain 2 supplies per region where your held at region
    late: gain 1 supplies per region where your held at region

- id: red_claim
  name: {ja: 赤の縄張り, en: Red Claim}
  art: flying-flag
  effect: |
    on_time: gain 3 supplies per red region where your held at region
    late: gain 2 supplies per red region where your held at region

- id: blue_claim
  name: {ja: 青の縄張り, en: Blue Claim}
  art: vertical-banner
  effect: |
    on_time: gain 3 supplies per blue region where your held at region
    late: gain 2 supplies per blue region where your held at region

- id: green_claim
  name: {ja: 緑の縄張り, en: Green Claim}
  art: flag-objective
  effect: |
    on_time: gain 3 supplies per green region where your held at region
    late: gain 2 supplies per green region where your held at region

- id: boots_on_site
  name: {ja: 駐留, en: Boots on Site}
  art: boot-prints
  effect: |
    on_time: gain 2 supplies per occupied region where outpost of region is not nothing
    late: gain 1 supplies per occupied region where outpost of region is not nothing
