"""四川跑得快, a shedding card game: its rules, its bots, a score table and an online table."""
