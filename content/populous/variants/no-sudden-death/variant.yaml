removes: [goal, final_round]
