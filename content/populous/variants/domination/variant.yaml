removes: [war_reward]
settings: {area_reward: 3}
