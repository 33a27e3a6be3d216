- id: rope
  name: Rope
  rank: 1
  copies: 3
- id: lamp
  name: Lamp
  rank: 2
  copies: 3
- id: bell
  name: Bell
  rank: 3
  copies: 3
  effect: 'dawn: gain 1 vp'
  text: Own words.
  pin: d222c697
- id: after_yours
  name: Card
  effect: |
    after you harvest: gain 1 coin
  text: Own words.
  pin: a8dd35f0
- id: after_a_rivals
  name: Card
  effect: |
    after rival harvest: steal 1 coin from rival
  text: Own words.
  pin: d52959f1
- id: after_anyones
  name: Card
  effect: |
    after anyone build on lake space: player gain 1 vp
  text: Own words.
  pin: d844965d
- id: before_yours
  name: Card
  effect: |
    before you build: gain 1 coin
  text: Own words.
  pin: 9badd73c
- id: before_a_rivals
  name: Card
  effect: |
    before rival harvest: gain 1 wood
  text: Own words.
  pin: 970f4df1
- id: instead_of_yours
  name: Card
  effect: |
    instead of you harvest: gain 2 coin
  text: Own words.
  pin: e9cd5804
- id: instead_of_a_gain
  name: Card
  effect: |
    instead of you gain wood: gain amount vp
  text: Own words.
  pin: 3c8fa1a2
- id: instead_with_steps
  name: Card
  effect: |
    instead of you draw:
        gain 1 coin
        gain 1 wood
        lose 1 vp
  text: Own words.
  pin: 109f51df
- id: instead_if_paid
  name: Card
  effect: |
    instead of return your scout: may pay 1 coin: gain 1 wood
  text: Own words.
  pin: 9947fb93
- id: after_a_draw
  name: Card
  effect: |
    after you draw during harvest: gain 1 vp
  text: Own words.
  pin: 65aa1c30
- id: after_a_move
  name: Card
  effect: |
    after you move your scout to lake space: gain 1 coin
  text: Own words.
  pin: abf8a82c
- id: after_a_discard
  name: Card
  effect: |
    after you discard card if rank of card >= 2: gain 1 coin
  text: Own words.
  pin: d566ee76
- id: after_its_discard
  name: Card
  effect: |
    before discard this card: gain 2 vp
  text: Own words.
  pin: 018688c1
- id: after_a_payment
  name: Card
  effect: |
    after rival pay coin if amount >= 2: gain 1 coin
  text: Own words.
  pin: 61a0ba73
- id: after_a_roll
  name: Card
  effect: |
    after you roll die if your die is 6: gain 1 vp
  text: Own words.
  pin: 5b48b097
- id: running_out
  name: Card
  effect: |
    after you run_out market: gain 1 coin
  text: Own words.
  pin: 730a6cad
- id: before_the_end
  name: Card
  effect: |
    before end_game: gain 1 vp
  text: Own words.
  pin: '29009872'
- id: once_a_turn
  name: Card
  effect: |
    once per turn, after you harvest: gain 1 vp
  text: Own words.
  pin: c38db8af
- id: once_a_game
  name: Card
  effect: |
    once per game, after you harvest: gain 1 vp
  text: Own words.
  pin: 6d785dfb
- id: becoming_true
  name: Card
  effect: |
    whenever your wood >= 2: gain 1 vp
  text: Own words.
  pin: 377fc85b
- id: becoming_present
  name: Card
  effect: |
    once per round, whenever any rival tower in capital: draw 1
  text: Own words.
  pin: 5e2ea95a
- id: one_more_option
  name: Card
  effect: |
    offer in take_turn: draw 2
  text: Own words.
  pin: fddcc627
- id: a_guarded_option
  name: Card
  effect: |
    once per game, offer in take_turn if your coin >= 5:
        pay 5 coin
        gain 4 vp
  text: Own words.
  pin: a209d63c
- id: add_to_a_value
  name: Card
  effect: |
    add 2 to your might
  text: Own words.
  pin: 346dfc05
- id: add_per_thing
  name: Card
  effect: |
    add 1 per your tower to your might
  text: Own words.
  pin: '81874924'
- id: add_another_value
  name: Card
  effect: |
    add your coin to your might
  text: Own words.
  pin: 7d1df511
- id: subtract_from_rivals
  name: Card
  effect: |
    subtract 1 from rival might if night
  text: Own words.
  pin: 01b1d629
- id: multiply_a_value
  name: Card
  effect: |
    multiply your might by 2 during harvest
  text: Own words.
  pin: f191b8b9
- id: set_for_some
  name: Card
  effect: |
    set price on hill space to 0
  text: Own words.
  pin: 74ac2664
- id: cap_everyones
  name: Card
  effect: |
    cap anyone might at 1
  text: Own words.
  pin: ba7e1585
- id: a_discount
  name: Card
  effect: |
    subtract 1 from your pay coin during build
  text: Own words.
  pin: 007d74e7
- id: a_surcharge
  name: Card
  effect: |
    add 1 to rival pay coin
  text: Own words.
  pin: 09b5fe28
- id: double_gains
  name: Card
  effect: |
    multiply your gain wood by 2
  text: Own words.
  pin: fb813c2f
- id: cap_losses
  name: Card
  effect: |
    cap your lose coin at 1
  text: Own words.
  pin: 048250c2
- id: draw_more
  name: Card
  effect: |
    add 1 to your draw
  text: Own words.
  pin: e889a6bd
- id: allow_some
  name: Card
  effect: |
    allow clear hill space
  text: Own words.
  pin: f1803f72
- id: forbid_some
  name: Card
  effect: |
    forbid clear space if any your scout on space
  text: Own words.
  pin: 1ebb1cdd
- id: two_keywords
  name: Card
  effect: |
    instant: gain 1 coin
    dawn: gain 1 wood
  text: Own words.
  pin: 3e9509dd
- id: put_one
  name: Card
  effect: |
    instant: put your spare scout on empty forest space
  text: Own words.
  pin: d1ce1a34
- id: put_two
  name: Card
  effect: |
    instant: put 2 your spare scout on lake space
  text: Own words.
  pin: '78412973'
- id: put_on_each
  name: Card
  effect: |
    instant:
        for each hill space: put your spare scout on space
  text: Own words.
  pin: 38f08ff6
- id: put_a_new_one_on_each
  name: Card
  effect: |
    instant: put your spare scout on each hill space
  text: Own words.
  pin: c108c81d
- id: move_one
  name: Card
  effect: |
    instant: move your scout to space next to scout
  text: Own words.
  pin: c7817fd7
- id: move_all
  name: Card
  effect: |
    instant: move each your scout to lake space
  text: Own words.
  pin: 27d8f105
- id: return_a_rival
  name: Card
  effect: |
    instant: return rival scout next to your tower
  text: Own words.
  pin: 026b98f9
- id: return_some
  name: Card
  effect: |
    instant: return some your scout
  text: Own words.
  pin: 7b7f0e02
- id: return_of_a_player
  name: Card
  effect: |
    instant:
        choose rival
        return each scout of rival
  text: Own words.
  pin: 73b96aff
- id: without_pieces
  name: Card
  effect: |
    instant: gain 1 vp per region where no rival piece in region
  text: Own words.
  pin: e7b73bb2
- id: except_one
  name: Card
  effect: |
    instant: put your spare scout on hill space in region except capital
  text: Own words.
  pin: d3a973be
- id: except_several
  name: Card
  effect: |
    instant: gain 1 vp per space in capital except forest space
  text: Own words.
  pin: ed483eea
- id: where_a_count
  name: Card
  effect: |
    instant: gain 1 vp per space where count scout on space >= 2
  text: Own words.
  pin: e444bdf6
- id: where_two_tests
  name: Card
  effect: |
    instant: gain 1 vp per rival where coin of rival > your coin and any tower of rival
  text: Own words.
  pin: 463cc665
- id: the_only_one
  name: Card
  effect: |
    instant: the player with highest might gain 2 vp
  text: Own words.
  pin: f5d1ba38
- id: all_the_lowest
  name: Card
  effect: |
    instant: each player with lowest coin gain 2 coin
  text: Own words.
  pin: 96e14dd0
- id: owner_of_a_piece
  name: Card
  effect: |
    instant:
        choose rival tower
        owner of tower lose 1 coin
        put your spare scout on space of tower
  text: Own words.
  pin: 791f2202
- id: tile_of_a_piece
  name: Card
  effect: |
    instant:
        choose your scout
        set capital to region of scout
  text: Own words.
  pin: bbb26268
- id: tile_of_a_place
  name: Card
  effect: |
    after you build on space: gain 1 vp if region of space is capital
  text: Own words.
  pin: 4dae26f4
- id: lay_a_tile
  name: Card
  effect: |
    instant: lay spare region on (empty spot where ring of spot is 1)
  text: Own words.
  pin: c25c3ade
- id: lay_turned
  name: Card
  effect: |
    instant: lay random spare region on random empty spot at 2
  text: Own words.
  pin: 8540fb1c
- id: empty_tiles
  name: Card
  effect: |
    instant: gain 1 wood per empty region
  text: Own words.
  pin: d84711ad
- id: spare_pieces
  name: Card
  effect: |
    instant: gain 1 wood per your spare tower
  text: Own words.
  pin: 8f97ad49
- id: by_terrain
  name: Card
  effect: |
    instant:
        choose terrain except hill
        gain 1 coin per space where terrain of space is terrain
  text: Own words.
  pin: 1c9cf844
- id: a_second_place
  name: Card
  effect: |
    instant:
        choose space with your scout
        choose a space as goal next to space
        move your scout on space to goal
  text: Own words.
  pin: 3238f307
- id: chained
  name: Card
  effect: |
    instant: gain 1 vp per (scout where joined scout to east_2)
  text: Own words.
  pin: 6ee4630a
- id: chain_with_a_gap
  name: Card
  effect: |
    instant: gain 1 vp if no (your scout where joined scout to east_2)
  text: Own words.
  pin: 9a20fe94
- id: place_in_a_row
  name: Card
  effect: |
    instant:
        choose card in market
        gain (position of card) vp
  text: Own words.
  pin: 3d926791
- id: percentage
  name: Card
  effect: |
    instant: gain (your coin * 30 / 100 rounded up) vp
  text: Own words.
  pin: f014a589
- id: large_figures
  name: Card
  effect: |
    instant: gain 25000 vp if your coin < 10000
  text: Own words.
  pin: 0f86f095
- id: long_sum
  name: Card
  effect: |
    instant: gain (your coin + alarm + your fame) vp
  text: Own words.
  pin: ad645a04
- id: set_as_increase
  name: Card
  effect: |
    instant: set alarm to alarm + 2
  text: Own words.
  pin: d5145557
- id: only_piece
  name: Card
  effect: |
    instant: move your chief to hill space
  text: Own words.
  pin: f7404704
- id: own_and_anothers_state
  name: Card
  effect: |
    instant:
        set your oath to yes
        set oath of next_player of you to yes
  text: Own words.
  pin: faaa50e1
- id: narrowed_choice
  name: Card
  effect: |
    instant:
        choose card in your hand
        require rank of card >= 2
        discard card
  text: Own words.
  pin: d032222e
- id: cancelled
  name: Card
  effect: |
    instead of you lose coin if amount < 2: nothing
  text: Own words.
  pin: b09964f0
- id: all_of_them
  name: Card
  effect: |
    instant: rally your scout on hill space
  text: Own words.
  pin: c373f3a1
- id: a_group_is_spelt_out_for_one_card
  name: Card
  effect: |
    instant: review your scout on hill space
  text: Own words.
  pin: '84065366'
- id: those_of_a_rival
  name: Card
  effect: |
    instant: rally rival scout
  text: Own words.
  pin: 3d922eb0
- id: draw_two
  name: Card
  effect: |
    instant: draw 2
  text: Own words.
  pin: 8b30eff4
- id: draw_elsewhere
  name: Card
  effect: |
    instant: draw 1 from market
  text: Own words.
  pin: e81053e2
- id: draw_per
  name: Card
  effect: |
    instant: draw 1 per your scout
  text: Own words.
  pin: c9b7fb0e
- id: draw_a_value
  name: Card
  effect: |
    instant: draw your might
  text: Own words.
  pin: 84a8f356
- id: refill
  name: Card
  effect: |
    instant: draw_up_to 4
  text: Own words.
  pin: 67b5a3b2
- id: discard_one
  name: Card
  effect: |
    instant: discard card in your hand
  text: Own words.
  pin: cdf3e713
- id: discard_two
  name: Card
  effect: |
    instant: discard 2 card in your hand
  text: Own words.
  pin: '41515325'
- id: discard_some
  name: Card
  effect: |
    instant:
        discard some card in your hand as spent
        gain 1 coin per spent
  text: Own words.
  pin: 08046407
- id: discard_up_to_a_value
  name: Card
  effect: |
    instant: discard up to (your might) card in your hand
  text: Own words.
  pin: ea2634f9
- id: discard_all
  name: Card
  effect: |
    instant: discard each card in your hand
  text: Own words.
  pin: 7e3f4848
- id: discard_at_random
  name: Card
  effect: |
    instant: each rival discard random card in their hand
  text: Own words.
  pin: d8df200f
- id: discard_itself
  name: Card
  effect: |
    instant: discard this card
  text: Own words.
  pin: 75b3847b
- id: discard_the_top
  name: Card
  effect: |
    instant: discard top of deck
  text: Own words.
  pin: '27769188'
- id: take_by_name
  name: Card
  effect: |
    instant: move lamp in discards to your hand
  text: Own words.
  pin: c092df9b
- id: take_by_rank
  name: Card
  effect: |
    instant: move (card in market where rank of card <= 2) to your hand
  text: Own words.
  pin: 3a11a1be
- id: take_the_best
  name: Card
  effect: |
    instant: move card in market with highest rank to your hand
  text: Own words.
  pin: be64100b
- id: put_face_down
  name: Card
  effect: |
    instant: conceal card in your hand in your camp
  text: Own words.
  pin: 38baecf2
- id: flip_down
  name: Card
  effect: |
    instant: turn_down this card
  text: Own words.
  pin: 10bc6729
- id: flip_up
  name: Card
  effect: |
    instant: turn_up each face_down card in your camp
  text: Own words.
  pin: 3e0fcea5
- id: count_face_up
  name: Card
  effect: |
    instant: gain 1 coin per face_up card in your camp
  text: Own words.
  pin: 23550daf
- id: peek
  name: Card
  effect: |
    instant: look_at top of deck
  text: Own words.
  pin: 0598d0cf
- id: show_hands
  name: Card
  effect: |
    instant: each rival reveal each card in their hand
  text: Own words.
  pin: a802de26
- id: shuffle_back
  name: Card
  effect: |
    instant:
        move each card in discards to deck
        shuffle deck
  text: Own words.
  pin: 51a6483c
- id: use_another
  name: Card
  effect: |
    instant: use dawn of dawn card in your hand
  text: Own words.
  pin: e150408b
- id: test_a_keyword
  name: Card
  effect: |
    instant:
        choose card in your hand
        if card has dawn: gain 2 vp
  text: Own words.
  pin: 55a2b09b
- id: test_a_zone
  name: Card
  effect: |
    instant:
        if your hand is empty: draw 1
  text: Own words.
  pin: 3e127bef
- id: test_a_full_zone
  name: Card
  effect: |
    instant:
        if not market is empty: gain 1 vp
  text: Own words.
  pin: c793b250
- id: reward_the_owner
  name: Card
  effect: |
    after anyone turn_down card: owner of card gain 1 wood
  text: Own words.
  pin: 0190c85c
- id: all_at_once
  name: Card
  effect: |
    instant: each player secretly discard card in their hand
  text: Own words.
  pin: 5e61d13a
- id: pass_left
  name: Card
  effect: |
    instant: move card in your hand to hand of next_player of you
  text: Own words.
  pin: 2886e975
- id: take_control
  name: Card
  effect: |
    instant: assign hero to active_player
  text: Own words.
  pin: ffd44691
- id: heal_yours
  name: Card
  effect: |
    instant: each your hero gain 2 health
  text: Own words.
  pin: b749eff2
- id: pay_the_player
  name: Card
  effect: |
    instant:
        choose hero with highest speed
        controller of hero gain 1 coin
  text: Own words.
  pin: '79242027'
- id: reads_its_own_field
  name: Card
  effect: |
    instant: each your hero sprint
  text: Own words.
  pin: 58c2fcf4
- id: may_do
  name: Card
  effect: |
    instant: may draw 1
  text: Own words.
  pin: 1e7dbb78
- id: may_pay
  name: Card
  effect: |
    instant:
        may pay 2 coin: draw 1
  text: Own words.
  pin: 333fc340
- id: may_else
  name: Card
  effect: |
    instant:
        may pay 9 coin
        else: lose 1 coin
  text: Own words.
  pin: c5e33ee4
- id: may_then_else
  name: Card
  effect: |
    instant:
        may discard card in your hand: gain 2 vp
        else: lose 1 coin
  text: Own words.
  pin: 687a0828
- id: may_several
  name: Card
  effect: |
    instant:
        may:
            pay 1 coin
            draw 1
            gain 1 wood
  text: Own words.
  pin: ae4a79e3
- id: each_may
  name: Card
  effect: |
    instant:
        each rival may pay 1 coin: gain 1 vp
  text: Own words.
  pin: 65a7afe9
- id: each_may_else
  name: Card
  effect: |
    instant:
        each rival may pay 1 coin
        else: lose 1 wood
  text: Own words.
  pin: b282d990
- id: until_all_pass
  name: Card
  effect: |
    instant: each player may pay 3 coin until all pass
  text: Own words.
  pin: e2a03a91
- id: until_you_pass
  name: Card
  effect: |
    instant: may pay 2 coin until you pass
  text: Own words.
  pin: 04203f08
- id: until_you_pass_declined
  name: Card
  effect: |
    instant: may pay 1 coin until you pass
  text: Own words.
  pin: ae40a934
- id: one_of_two
  name: Card
  effect: |
    instant:
        choose one:
            gain 1 vp
            option:
                pay 1 coin
                draw 2
  text: Own words.
  pin: 8dc8dfd0
- id: rivals_choose
  name: Card
  effect: |
    instant:
        each rival choose one:
            lose 2 coin
            you gain 1 vp
  text: Own words.
  pin: 07960200
- id: a_chosen_rival
  name: Card
  effect: |
    instant: a rival gain 1 wood
  text: Own words.
  pin: f8c2456d
- id: a_number
  name: Card
  effect: |
    instant:
        choose number from 1 to 3
        pay number coin
        draw number
  text: Own words.
  pin: 8fc0157a
- id: at_random
  name: Card
  effect: |
    instant:
        choose random rival
        rival lose 5 coin
  text: Own words.
  pin: 738877c8
- id: try_else
  name: Card
  effect: |
    instant:
        try: pay 9 coin
        else: lose 1 coin
  text: Own words.
  pin: 53b150f2
- id: try_with_require
  name: Card
  effect: |
    instant:
        try:
            move your scout to space next to scout
            require scout is on lake space
  text: Own words.
  pin: 5034870b
- id: if_else
  name: Card
  effect: |
    instant:
        if your coin < 3: gain 3 coin
        else: gain 1 vp
  text: Own words.
  pin: fa60748c
- id: else_if
  name: Card
  effect: |
    instant:
        if your coin > 6: gain 3 vp
        else if your coin is 5: gain 2 vp
        else: gain 1 vp
  text: Own words.
  pin: ea1bb47e
- id: if_then_more
  name: Card
  effect: |
    instant:
        if night: gain 1 wood
        gain 1 vp
  text: Own words.
  pin: abb81dfa
- id: both
  name: Card
  effect: |
    instant: gain 1 vp if your coin >= 5 and no your tower
  text: Own words.
  pin: 489cc758
- id: one_or_other
  name: Card
  effect: |
    instant: gain 1 vp if your coin <= 1 or count your hand is 0
  text: Own words.
  pin: b36ca90f
- id: nested_logic
  name: Card
  effect: |
    instant: gain 1 vp if night and (any your scout or any your tower)
  text: Own words.
  pin: e5426852
- id: neither
  name: Card
  effect: |
    instant: gain 1 vp if not (night or your might >= 2)
  text: Own words.
  pin: 5f22755b
- id: more_than_a_rival
  name: Card
  effect: |
    instant: gain 1 vp if count your scout > count rival scout
  text: Own words.
  pin: 90d94bfa
- id: a_switch
  name: Card
  effect: |
    instant: gain 1 vp if long_game
  text: Own words.
  pin: f801f2fb
- id: while_in_an_action
  name: Card
  effect: |
    after you gain wood: gain 1 vp if not during harvest
  text: Own words.
  pin: 76cc2e90
- id: each_in_turn
  name: Card
  effect: |
    instant:
        for each your scout: gain 1 coin
  text: Own words.
  pin: 7cfcfbea
- id: each_backwards
  name: Card
  effect: |
    instant:
        for each player backwards: player draw 1 from market
  text: Own words.
  pin: 4d9c612d
- id: each_by_lowest
  name: Card
  effect: |
    instant:
        for each player by lowest coin of player: player draw 1 from market
  text: Own words.
  pin: af52f2fc
- id: each_by_highest
  name: Card
  effect: |
    instant:
        for each card in market by highest rank of card: move card to deck
  text: Own words.
  pin: 0148649c
- id: each_in_any_order
  name: Card
  effect: |
    instant:
        for each card in your hand in any order: move card to deck
  text: Own words.
  pin: 2c507ab6
- id: each_with_steps
  name: Card
  effect: |
    instant:
        for each rival:
            rival draw 1
            you gain 1 coin
  text: Own words.
  pin: ce94497b
- id: repeat_twice
  name: Card
  effect: |
    instant:
        repeat 2 times: harvest
  text: Own words.
  pin: 163982fa
- id: repeat_by_value
  name: Card
  effect: |
    instant:
        repeat your coin times:
            draw 1
            gain 1 wood
            lose 1 vp
  text: Own words.
  pin: 0cc82f70
- id: repeat_until
  name: Card
  effect: |
    instant:
        repeat until count your hand >= 2: draw 1
  text: Own words.
  pin: a6862009
- id: must_or_else_may
  name: Card
  effect: |
    instant:
        if your coin >= 3: put your spare scout on empty forest space
        else: may put your spare scout on empty forest space
  text: Own words.
  pin: abb5a64e
- id: remember
  name: Card
  effect: |
    instant:
        let stake be count your hand
        discard each card in your hand
        draw stake
  text: Own words.
  pin: 9381e647
- id: remember_unnamed
  name: Card
  effect: |
    instant:
        let size be count your hand
        discard each card in your hand
        gain size coin
  text: Own words.
  pin: 1cf5334e
- id: roll_for_coins
  name: Card
  effect: |
    instant:
        roll die
        gain (your die) coin
  text: Own words.
  pin: 53d2cd47
- id: roll_again
  name: Card
  effect: |
    instant:
        roll die
        if your die <= 2: reroll die
  text: Own words.
  pin: f40911de
- id: take_an_action
  name: Card
  effect: |
    instant: perform harvest
  text: Own words.
  pin: 892bb179
- id: finish
  name: Card
  effect: |
    instant:
        gain 1 vp
        end_game
        gain 1 vp
  text: Own words.
  pin: a37717da
- id: a_flag_from_a_test
  name: Card
  effect: |
    instant: set night to (your coin >= 5)
  text: Own words.
  pin: 9063b1f6
- id: a_rivals_value
  name: Card
  effect: |
    add 1 to rival might if coin of rival <= 2
  text: Own words.
  pin: 0a1244f9
- id: a_price_with_a_test
  name: Card
  effect: |
    subtract 1 from price on space if any your scout on space
  text: Own words.
  pin: 3b44196e
- id: a_price_with_a_count
  name: Card
  effect: |
    add 1 per scout on space to price on space
  text: Own words.
  pin: cfe9e398
- id: a_fixed_gain
  name: Card
  effect: |
    set your gain wood to 3
  text: Own words.
  pin: 6faf27d5
- id: a_gain_with_a_test
  name: Card
  effect: |
    add 1 to your gain coin if amount >= 2
  text: Own words.
  pin: 209229aa
- id: each_for_their_own
  name: Card
  effect: |
    instant: each player gain 1 coin per their scout
  text: Own words.
  pin: ed8c12c2
- id: each_for_yours
  name: Card
  effect: |
    instant: each rival lose 1 coin per your tower
  text: Own words.
  pin: b0ee1d24
- id: each_by_their_value
  name: Card
  effect: |
    instant: each rival lose (their might) coin
  text: Own words.
  pin: 3b205afe
- id: a_rival_moves_yours
  name: Card
  effect: |
    instant: a rival move your scout to space next to scout
  text: Own words.
  pin: f8ef5bcd
- id: a_rival_chooses
  name: Card
  effect: |
    instant:
        choose rival
        rival choose card in your hand
        discard card
  text: Own words.
  pin: edc840a4
- id: a_test_in_a_loop
  name: Card
  effect: |
    instant:
        for each rival:
            if coin of rival > your coin: steal 1 coin from rival
  text: Own words.
  pin: ebc29b1d
- id: a_choice_in_a_test
  name: Card
  effect: |
    instant:
        if any your tower:
            may pay 1 coin: gain 2 vp
        else: gain 1 wood
  text: Own words.
  pin: e0bc6875
- id: a_test_in_a_choice
  name: Card
  effect: |
    instant:
        may pay 1 coin:
            if night: gain 2 vp
        else: gain 1 wood
  text: Own words.
  pin: 17d4a477
- id: each_refusal_pays_you
  name: Card
  effect: |
    instant:
        for each rival:
            rival may pay 1 coin
            else: you gain 1 vp
  text: Own words.
  pin: 46c303e0
- id: an_option_that_involves_others
  name: Card
  effect: |
    instant:
        may:
            draw 2
            each rival gain 1 coin
  text: Own words.
  pin: ff438852
- id: a_random_piece
  name: Card
  effect: |
    instant: return random rival scout
  text: Own words.
  pin: 83d3dd88
- id: two_descriptions
  name: Card
  effect: |
    instant: gain 1 vp per space next to your tower with rival scout
  text: Own words.
  pin: 813d939c
- id: a_description_as_a_test
  name: Card
  effect: |
    instant:
        choose scout
        if scout is a rival scout on lake space: return scout
  text: Own words.
  pin: 97d5706b
- id: coins_of_the_best
  name: Card
  effect: |
    instant: gain (coin of the player with highest might) vp
  text: Own words.
  pin: c7c85092
- id: the_best_of_some
  name: Card
  effect: |
    instant:
        let winner be the rival with highest might where any tower of rival
        winner gain 1 vp
  text: Own words.
  pin: 9359b568
- id: total_of_everyones
  name: Card
  effect: |
    instant: gain (sum coin of player for each player) vp
  text: Own words.
  pin: 967ee29f
- id: not_exactly
  name: Card
  effect: |
    instant: gain 1 vp if your coin is not 5
  text: Own words.
  pin: d1b80157
- id: your_own_ending
  name: Card
  effect: |
    after you end_game: gain 2 vp
  text: Own words.
  pin: 51e824eb
- id: a_rival_replaced
  name: Card
  effect: |
    instead of rival harvest: rival gain 1 coin
  text: Own words.
  pin: f3d12693
- id: a_rivals_piece_leaves
  name: Card
  effect: |
    after return rival piece: gain 1 wood
  text: Own words.
  pin: 23f78a6b
- id: pay_a_field
  name: Card
  bill: 2 coin, 1 wood
  effect: |
    instant:
        pay bill of this
        gain 1 vp
  text: Own words.
  pin: 8c3f078f
- id: without_goods
  name: Card
  effect: |
    instant: discard card in your hand where bill of card is nothing
  text: Own words.
  pin: 0f9674d8
- id: all_of_it
  name: Card
  effect: |
    instant: lose all coin and all wood
  text: Own words.
  pin: 14cab227
- id: all_of_one
  name: Card
  effect: |
    instant: each rival lose all coin and 1 wood
  text: Own words.
  pin: 5286610e
- id: stand_in
  name: Card
  effect: |
    allow gem instead of coin or wood
  text: Own words.
  pin: 9b05d2b8
- id: stand_in_sometimes
  name: Card
  effect: |
    allow gem instead of coin during build if any your scout
  text: Own words.
  pin: 4e763598
- id: either_price
  name: Card
  effect: |
    instant:
        choose one:
            pay 9 coin
            pay 1 wood
        gain 2 vp
  text: Own words.
  pin: b7330649
- id: optional_menu
  name: Card
  effect: |
    instant:
        may:
            choose one:
                draw 1
                gain 1 vp
  text: Own words.
  pin: a2c15257
- id: deal_a_row
  name: Card
  effect: |
    instant:
        deal_out 3 from deck to market
        pick_up rope in market
  text: Own words.
  pin: 89c7bdb5
- id: to_the_bottom
  name: Card
  effect: |
    instant: bury top of market in market
  text: Own words.
  pin: a27ea5df
- id: either_colour
  name: Card
  hue:
  - red
  - white
  effect: |
    instant:
        gain 1 vp per card in your camp where card is red or card is blue
        gain 1 wood if this is not blue
  text: Own words.
  pin: 69a68362
- id: tokens_on_a_card
  name: Card
  effect: |
    instant:
        add 3 to dust of this
        subtract 1 from dust of this
  text: Own words.
  pin: 0974473f
- id: no_more_tokens
  name: Card
  effect: |
    instant: set dust of this to 0
  text: Own words.
  pin: 8fffc699
- id: pass_the_lead
  name: Card
  effect: |
    instant: set first_player to next_player of first_player
  text: Own words.
  pin: 23435eeb
- id: once_for_each
  name: Card
  effect: |
    instead of you gain gem:
        repeat amount times: draw 1
  text: Own words.
  pin: 959a8e92
- id: keep_it_all
  name: Card
  effect: |
    set your lose coin to 0
  text: Own words.
  pin: 816ec747
- id: whose_otherwise
  name: Card
  effect: |
    instant:
        if night:
            if any your scout: gain 1 vp
            else: gain 1 wood
  text: Own words.
  pin: 9d7de76d
- id: gain_two_kinds
  name: Card
  effect: |
    instant: gain 2 coin and 1 vp
  text: Own words.
  pin: 8fda7b2d
- id: pay_then_gain
  name: Card
  effect: |
    instant:
        pay 1 coin
        gain 2 wood
  text: Own words.
  pin: dfe537e0
- id: lose_what_you_can
  name: Card
  effect: |
    instant: lose 9 coin
  text: Own words.
  pin: bcd9393b
- id: steal_from_one
  name: Card
  effect: |
    instant: steal 2 coin from a rival
  text: Own words.
  pin: 3471d516
- id: steal_from_all
  name: Card
  effect: |
    instant: steal 1 coin from each rival
  text: Own words.
  pin: 186006ee
- id: gain_a_setting
  name: Card
  effect: |
    instant: gain prize vp
  text: Own words.
  pin: 936738c3
- id: per_piece
  name: Card
  effect: |
    instant: gain 2 vp per your scout
  text: Own words.
  pin: 5b62ef0e
- id: per_several
  name: Card
  effect: |
    instant: gain 1 vp per 2 your coin
  text: Own words.
  pin: 63c7b732
- id: per_value
  name: Card
  effect: |
    instant: gain 2 wood per your might
  text: Own words.
  pin: 8c23dd93
- id: per_card
  name: Card
  effect: |
    instant: gain 1 coin per card in your hand
  text: Own words.
  pin: f8d4a018
- id: per_one_of_two
  name: Card
  effect: |
    instant: gain 1 vp and 1 wood per your scout
  text: Own words.
  pin: b2dfbdee
- id: per_first_of_two
  name: Card
  effect: |
    instant: gain 1 wood per your scout and 1 vp
  text: Own words.
  pin: 47bb45d4
- id: plus
  name: Card
  effect: |
    instant: gain (your might + 1) wood
  text: Own words.
  pin: 6bf3065f
- id: minus
  name: Card
  effect: |
    instant: gain (7 - your coin) wood
  text: Own words.
  pin: 428206cd
- id: multiplied
  name: Card
  effect: |
    instant: gain (your coin * 2) vp
  text: Own words.
  pin: 20637fa4
- id: halved_down
  name: Card
  effect: |
    instant: lose (your coin / 2 rounded down) coin
  text: Own words.
  pin: 15e5365c
- id: divided_up
  name: Card
  effect: |
    instant: gain (your coin / 3 rounded up) vp
  text: Own words.
  pin: fae220fa
- id: nested_sums
  name: Card
  effect: |
    instant: gain ((your coin + player_count) * 2) vp
  text: Own words.
  pin: b5a8418b
- id: sum_of_ranks
  name: Card
  effect: |
    instant: gain (sum rank of card for each card in your hand) vp
  text: Own words.
  pin: 25cf037e
- id: highest_of_rivals
  name: Card
  effect: |
    instant: gain (highest coin of rival for each rival) vp
  text: Own words.
  pin: 6403fb09
- id: lowest_count
  name: Card
  effect: |
    instant: gain (lowest (count scout in region) for each region) vp
  text: Own words.
  pin: 38f5ef1f
- id: gap_between
  name: Card
  effect: |
    instant: gain (difference from your coin to round_number) vp
  text: Own words.
  pin: a3b7af2c
- id: to_the_neighbour
  name: Card
  effect: |
    instant: next_player of you gain 1 wood
  text: Own words.
  pin: 4fc85f2e
- id: to_the_active_player
  name: Card
  effect: |
    instant: active_player gain 1 wood
  text: Own words.
  pin: f6b21f22
- id: set_a_resource
  name: Card
  effect: |
    instant: set your coin to 3
  text: Own words.
  pin: 8a216a2f
- id: announce_a_value
  name: Card
  effect: |
    instant: announce your might
  text: Own words.
  pin: 232de2aa
- id: every_run
  name: Card
  effect: |
    instant: gain 1 vp per trio
  text: Own words.
  pin: cde6e605
- id: no_corners
  name: Card
  effect: |
    instant: put your spare scout on each plot next to b2
  text: Own words.
  pin: '26716344'
- id: pick_a_group
  name: Card
  effect: |
    instant:
        choose empty lane
        put your spare scout on each plot in lane
  text: Own words.
  pin: 535e46f6
- id: where_it_lies
  name: Card
  effect: |
    instant:
        choose plot
        gain (column_number of plot) vp and (row_number of plot) wood
  text: Own words.
  pin: 7b6c7a6d
- id: pieces_in_a_group
  name: Card
  effect: |
    instant:
        choose trio
        return each rival scout in trio
  text: Own words.
  pin: 6a127f94
- id: groups_with
  name: Card
  effect: |
    instant: gain 1 vp per trio with your scout
  text: Own words.
  pin: 52b3434e
- id: groups_without
  name: Card
  effect: |
    instant: gain 1 vp per lane where no rival scout in lane
  text: Own words.
  pin: b6510807
- id: through_a_place
  name: Card
  effect: |
    instant:
        choose plot
        gain 1 vp per trio through plot
  text: Own words.
  pin: ac761f14
- id: through_a_piece
  name: Card
  effect: |
    instant:
        choose your scout
        gain 1 vp per slope through scout
  text: Own words.
  pin: d524ba0b
- id: through_any
  name: Card
  effect: |
    instant: gain 1 vp per street through rival tower
  text: Own words.
  pin: a3e1baa6
- id: narrowed_twice
  name: Card
  effect: |
    instant: gain 1 vp per trio with your scout through a1
  text: Own words.
  pin: 3b6db456
- id: overlapping_groups_count_once
  name: Card
  effect: |
    instant:
        choose 2 trio
        gain 1 vp per plot in trio
  text: Own words.
  pin: 402dc26e
- id: in_any_such_group
  name: Card
  effect: |
    instant: gain 1 vp per your scout in lane with rival tower
  text: Own words.
  pin: dede869d
- id: is_in_a_group
  name: Card
  effect: |
    instant:
        choose your scout
        gain 2 vp if scout is in street_1
  text: Own words.
  pin: c2d325f0
- id: in_no_group
  name: Card
  effect: |
    instant: gain 1 vp per plot in the lane with your scout
  text: Own words.
  pin: 1f3b144c
- id: the_lowest
  name: Card
  effect: |
    instant:
        choose lane
        let bottom be the empty plot in lane with lowest row_number
        put your spare scout on bottom
  text: Own words.
  pin: 8a8cffd3
- id: the_rightmost
  name: Card
  effect: |
    instant: put your spare scout on the empty plot in street_2 with highest column_number
  text: Own words.
  pin: 8bfb3732
- id: an_end_with_a_name
  name: Card
  effect: |
    instant:
        let bottom_plot be the plot in parade with lowest row_number
        put your spare scout on bottom_plot
  text: Own words.
  pin: c662a7e6
- id: an_end_that_may_be_tied
  name: Card
  effect: |
    instant: put your spare scout on the plot in trio_a1_c1 with lowest row_number
  text: Own words.
  pin: b3a3a096
- id: remembered
  name: Card
  effect: |
    instant: set parade to lane with your tower
  text: Own words.
  pin: fabe102a
- id: an_action
  name: Card
  effect: |
    instant: banquet 2
  text: Own words.
  pin: 20d17ab8
- id: an_action_on_a_pick
  name: Card
  effect: |
    instant: raze rival tower
  text: Own words.
  pin: d4914635
- id: an_action_on_each
  name: Card
  effect: |
    instant: recall each your scout
  text: Own words.
  pin: ecdd1861
- id: an_action_on_several
  name: Card
  effect: |
    instant: sell up to 2 card in your hand
  text: Own words.
  pin: bde3d15a
- id: an_action_by_others
  name: Card
  effect: |
    instant: each rival beg
  text: Own words.
  pin: 9e394062
- id: a_value
  name: Card
  effect: |
    instant: gain (your garrison) vp
  text: Own words.
  pin: d0a918ff
- id: a_value_by_cases
  name: Card
  effect: |
    instant: gain (your relief) coin
  text: Own words.
  pin: 7b9cda96
- id: a_modifier_by_cases
  name: Card
  effect: |
    add morale to your might
  text: Own words.
  pin: 5bc6f23c
- id: an_adjective
  name: Card
  effect: |
    instant: gain 1 vp per lonely scout
  text: Own words.
  pin: 5cabacf0
- id: a_condition
  name: Card
  effect: |
    instant: gain 1 vp if besieged
  text: Own words.
  pin: 0a83f200
- id: emptied
  name: Card
  effect: |
    after idle: gain 1 vp
  text: Own words.
  pin: b284f3c1
- id: after_someone_else
  name: Card
  effect: |
    instant:
        if your coin >= 1:
            next_player of you lose 1 coin
            shuffle deck
  text: Own words.
  pin: 1c6b277d
- id: after_an_action
  name: Card
  effect: |
    after you harvest: gain 1 wood per your tower
  text: Own words.
  pin: 569250b5
- id: an_optional_payment
  name: Card
  effect: |
    after you win_war: may pay 2 wood: gain 3 vp
  text: Own words.
  pin: fbb456fe
- id: a_modifier
  name: Card
  effect: |
    add 1 to your might if battlefield is lake
  text: Own words.
  pin: 036b1338
- id: a_replacement
  name: Card
  effect: |
    instead of return your scout during calamity: may pay 1 wood
  text: Own words.
  pin: 98f62cd7
- id: another_player
  name: Card
  effect: |
    after rival build: gain 1 fp
  text: Own words.
  pin: e72f72f5
- id: at_game_end
  name: Card
  effect: |
    after end_game: gain 2 vp per terrain with your tower
  text: Own words.
  pin: 85b86d3f
- id: a_limit
  name: Card
  effect: |
    once per round, after you roll die during war: may reroll die
  text: Own words.
  pin: 754dd89e
- id: several_moves
  name: Card
  effect: |
    instant: move up to 2 your scout to empty space next to scout
  text: Own words.
  pin: 5bf37308
- id: raise_a_number
  name: Card
  effect: |
    instant: add 2 to alarm
  text: Own words.
  pin: b5a56cac
- id: lower_a_number
  name: Card
  effect: |
    instant: subtract 1 from your fame
  text: Own words.
  pin: 875d36ba
- id: add_a_value
  name: Card
  effect: |
    instant: add your coin to your fame
  text: Own words.
  pin: 9cdbd7d1
- id: add_per
  name: Card
  effect: |
    instant: add 2 per your scout to alarm
  text: Own words.
  pin: 34e50be5
- id: set_a_number
  name: Card
  effect: |
    instant: set alarm to 0
  text: Own words.
  pin: b07642d2
- id: raise_a_flag
  name: Card
  effect: |
    instant: set night to yes
  text: Own words.
  pin: 7fe12bc0
- id: lower_a_flag
  name: Card
  effect: |
    instant: set night to no
  text: Own words.
  pin: 3b469406
- id: flag_a_piece
  name: Card
  effect: |
    instant:
        choose rival scout
        set tired scout to yes
  text: Own words.
  pin: 3841c71c
- id: unflag_pieces
  name: Card
  effect: |
    instant:
        for each your tired piece: set tired piece to no
  text: Own words.
  pin: df27c2f0
- id: appoint_you
  name: Card
  effect: |
    instant: set leader to you
  text: Own words.
  pin: b8e9ce2c
- id: appoint_a_choice
  name: Card
  effect: |
    instant: set capital to region except capital
  text: Own words.
  pin: c8498ecd
- id: clear_it
  name: Card
  effect: |
    instant: set capital to nothing
  text: Own words.
  pin: f76a5a06
- id: test_for_nothing
  name: Card
  effect: |
    instant:
        if leader is nothing: gain 1 vp
  text: Own words.
  pin: 036d12ba
- id: test_who
  name: Card
  effect: |
    instant:
        if leader is you: gain 1 vp
        else: leader lose 1 coin
  text: Own words.
  pin: e7ee25e0
- id: from_the_leader
  name: Card
  effect: |
    instant: each player clockwise from leader draw 1 from market
  text: Own words.
  pin: 5507449c
- id: from_nobody
  name: Card
  effect: |
    instant:
        for each player clockwise from leader:
            add 1 to alarm
            player gain alarm vp
  text: Own words.
  pin: 3ad75f56
- id: rivals_from_the_leader
  name: Card
  effect: |
    instant: each rival clockwise from leader may draw 1 from market
  text: Own words.
  pin: 773238e8
- id: one_of_those
  name: Card
  effect: |
    instant:
        if any card in your hand where rank of card >= 2: discard card in your hand where rank of card >= 2
  text: Own words.
  pin: f96ec658
- id: not_one_of_those
  name: Card
  effect: |
    instant:
        if any card in your hand where rank of card >= 2: discard card in your hand
  text: Own words.
  pin: efedbd6e
- id: the_only_copy
  name: Card
  copies: 1
  effect: |
    instant: discard the_only_copy in your camp
  text: Own words.
  pin: 5b5bec73
- id: in_one_round
  name: Card
  effect: |
    instant: gain 1 vp if round_number is not 1
  text: Own words.
  pin: 7133b842
- id: someone_who
  name: Card
  effect: |
    instant: gain 1 vp if not your ahead and any rival where ahead of rival
  text: Own words.
  pin: 8bee7269
- id: hooks_on_cards
  name: Card
  effect: |
    after move card to market: gain 1 vp
    after you pick_up: gain 1 vp
    before conceal: gain 1 vp
    after shuffle deck: gain 1 vp
    instead of bury: nothing
    after turn_up: gain 1 vp
    after put your scout on hill space: gain 1 vp
    after you use dawn: gain 1 vp
    after rival draw if night and rival is leader: gain 1 vp
    after anyone harvest if capital is empty: gain 1 vp
    add (alarm + 1) to your might
    whenever night: gain 1 vp
  text: Own words.
  pin: 6b291a67
- id: own_kinds
  name: Card
  effect: |
    instant:
        choose relic in vault
        let blade be relic
        choose character
        set champion to character
        set site to empty spot
        lay spare region on site
        set habit to harvest
        perform habit
        perform deed of this
        gain 1 vp if champion is knight and this is holy
        gain 1 vp per holy plan in market except this
        gain (rank of the plan in market) vp
        gain (speed of the hero) vp
        gain (rank of your throne) vp
        gain 1 vp per 宝剣 in vault
  text: Own words.
  pin: 4f29f68e
- id: actions_as_things
  name: Card
  effect: |
    instant:
        choose action in deeds of this
        perform action
        each rival may set capital to region
        gain (rank of the card in market) vp
        each character reward
  text: Own words.
  pin: 00e06afb
- id: two_keys
  name: Card
  effect: |
    instant:
        choose port next to north
        add 1 to your visits at port
        set bridge from north to port to yes
        gain (fee of port) vp if bridge from port to south
  text: Own words.
  pin: 985c0bb6
- id: below_zero
  name: Card
  effect: |
    instant:
        set alarm to (-2)
        gain (0 - alarm) vp if alarm < debt
        gain (-alarm) gem
  text: Own words.
  pin: bd587fb9
- id: setting_quoted
  name: Card
  text: Gain {prize} VP.
  effect: |
    instant: gain prize vp
  pin: f17d9acc
- id: setting_unquoted
  name: Card
  effect: |
    instant: gain prize vp
  text: Own words.
  pin: 936738c3
- id: one_of_two_settings_quoted
  name: Card
  text: In the long game ({long_game}), gain some VP.
  effect: |
    instant: gain prize vp if long_game and not short_game
  pin: 3e2e6558
- id: floors
  name: Card
  effect: |
    instant: pay 1 wood and 1 gem and 1 coin
  text: Own words.
  pin: f8dfeb5a
- id: no_floor_in_goods_of_a_field
  name: Card
  effect: |
    instant: pay bill of this
  text: Own words.
  pin: 1fcdb6a2
- id: longer_blocks
  name: Card
  effect: |
    instant:
        may pay 1 coin:
            draw 1
            gain 1 vp
        else:
            draw 2
            lose 1 vp
        try:
            pay 1 wood
        else:
            draw 1
            lose 1 vp
        repeat (alarm + 1) times: draw 1
        repeat until not night: set night to no
        for each player by highest (coin of player + 1): player draw 1
        choose number from alarm to (count your hand)
        require any your scout or night
        choose one:
            harvest
  text: Own words.
  pin: 9f65b09a
- id: other_players
  name: Card
  effect: |
    instant:
        gain 1 vp per scout of leader
        gain 1 vp per player except you
        gain 1 vp per space next to battlefield
        gain 1 vp if you is leader
        set fame of leader to prize
  text: Own words.
  pin: 57468d89
- id: forty_steps
  name: Card
  effect: |
    instant:
        if alarm is 0: draw 1
        else if alarm is 1: draw 2
        else if alarm is 2: draw 3
        else if alarm is 3: draw 4
        else if alarm is 4: draw 5
        else if alarm is 5: draw 6
        else if alarm is 6: draw 7
        else if alarm is 7: draw 8
        else if alarm is 8: draw 9
        else if alarm is 9: draw 10
        else if alarm is 10: draw 11
        else if alarm is 11: draw 12
        else if alarm is 12: draw 13
        else if alarm is 13: draw 14
        else if alarm is 14: draw 15
        else if alarm is 15: draw 16
        else if alarm is 16: draw 17
        else if alarm is 17: draw 18
        else if alarm is 18: draw 19
        else if alarm is 19: draw 20
        else if alarm is 20: draw 21
        else if alarm is 21: draw 22
        else if alarm is 22: draw 23
        else if alarm is 23: draw 24
        else if alarm is 24: draw 25
        else if alarm is 25: draw 26
        else if alarm is 26: draw 27
        else if alarm is 27: draw 28
        else if alarm is 28: draw 29
        else if alarm is 29: draw 30
        else if alarm is 30: draw 31
        else if alarm is 31: draw 32
        else if alarm is 32: draw 33
        else if alarm is 33: draw 34
        else if alarm is 34: draw 35
        else if alarm is 35: draw 36
        else if alarm is 36: draw 37
        else if alarm is 37: draw 38
        else if alarm is 38: draw 39
        else: lose 1 vp
  text: Own words.
  pin: 615da84a
- id: inlined_chain
  name: Card
  effect: |
    instant: gain rungs vp
  text: Own words.
  pin: 075a5c93
- id: inlined_chain_in_a_modifier
  name: Card
  effect: |
    add stairs to your might
  text: Own words.
  pin: 3a3b9fe6
