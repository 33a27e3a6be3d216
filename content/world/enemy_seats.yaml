- id: enemy_a
  name: {ja: 敵A, en: Enemy A}
  seat_number: 1
- id: enemy_b
  name: {ja: 敵B, en: Enemy B}
  seat_number: 2
- id: enemy_c
  name: {ja: 敵C, en: Enemy C}
  seat_number: 3
- id: enemy_d
  name: {ja: 敵D, en: Enemy D}
  seat_number: 4
