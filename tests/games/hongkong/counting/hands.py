"""Random winning hands, as requests to the counter."""

KINDS = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + [
    f"{n}z" for n in range(1, 8)
]
ENDS = [tile for tile in KINDS if tile[1] == "z" or tile[0] in "19"]
POOLS = [
    KINDS,
    KINDS[:9],
    KINDS[:9],
    KINDS[:5],
    KINDS[:9] + KINDS[27:],
    ENDS,
    KINDS[26:32],
    ENDS[:6],
]
CIRCUMSTANCES = {
    True: [[], [], ["last_tile"], ["after_kong"], ["after_two_kongs"], ["heavenly"]],
    False: [[], [], [], ["last_tile"], ["robbing_kong"], ["earthly"]],
}


def spelled(text):
    """`123m 55z` as a list of tiles."""
    return [rank + group[-1] for group in text.split() for rank in group[:-1]]


def sets_and_a_pair(chance, pool):
    chows = chance.choice([0, 0.6, 1])
    while True:
        tiles = [chance.choice(pool)] * 2
        for first in chance.choices(pool, k=4):
            chow = [f"{int(first[0]) + step}{first[1]}" for step in range(3)]
            if first[1] != "z" and chow[-1] in KINDS and chance.random() < chows:
                tiles += chow
            else:
                tiles += [first] * chance.choice([3, 3, 4])
        if max(map(tiles.count, tiles)) <= 4:
            return tiles


def winning_tiles(chance):
    pool, kind = chance.choice(POOLS), chance.random()
    if kind < 0.02:
        return [*ENDS, chance.choice(ENDS)]
    if kind < 0.05:
        return [*spelled("1112345678999m"), chance.choice(KINDS[:9])]
    if kind < 0.12 and len(pool) >= 7:
        return chance.sample(pool, 7) * 2
    return sets_and_a_pair(chance, pool)


def without_an_impossible_robbery(hand):
    """A robbed tile is the hand's only one of its kind."""
    if (
        hand["circumstances"] == ["robbing_kong"]
        and min(map(hand["tiles"].count, hand["tiles"])) > 1
    ):
        return hand | {"circumstances": []}
    return hand


def winning_hand(chance):
    self_draw = chance.random() < 0.5
    hand = {
        "tiles": winning_tiles(chance),
        "seat_wind": chance.randrange(4),
        "round_wind": chance.randrange(4),
        "self_draw": self_draw,
        "concealed": chance.random() < 0.5,
        "flowers": chance.choice([None, chance.sample(range(1, 9), chance.randrange(9))]),
        "circumstances": chance.choice(CIRCUMSTANCES[self_draw]),
        "patterns": {"seven_pairs": 4},
    }
    return without_an_impossible_robbery(hand)
