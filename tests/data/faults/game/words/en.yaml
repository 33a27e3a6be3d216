title: A Small Game
