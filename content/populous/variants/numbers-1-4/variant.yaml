removes: [t15, t25, t35, t45, t55, mixed]
decks: {genesis_card: {fields: {area_digit: number}}}
