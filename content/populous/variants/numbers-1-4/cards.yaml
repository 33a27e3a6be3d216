# Three designs of each action have each digit.
- area_digit: 1
  id: [fertile_soil, caravans, migration, pilgrimage, offering, conversion, city_walls, market, feast,
       rebirth, doomsayer, meteor, harvest_festival, hunters, bumper_crop]
- area_digit: 2
  id: [baby_boom, neighbourliness, seedlings, guiding_star, martyr, miracle, trade_roads, stone_houses, charity,
       awe, war_god, plague, irrigation, stockpile, great_works]
- area_digit: 3
  id: [pioneers, wide_realm, manna, envy_of_gods, silent_prayer, tithe, monument, suburbs, golden_age,
       ark, triumph, famine, warships, plunder, barter]
- area_digit: 4
  id: [harbours, nursery, new_land, prophet, mountain_shrine, vision, granary, capital, founding,
       aimed_thunder, omen, great_flood, supply_lines, toll, expedition]
