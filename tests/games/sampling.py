"""What each game's `samples.py` is written with.

That file gives the suite in `test_every_game.py` two functions. `opening(chance)` is a table's
`players` and `rules`. `events(chance, player, view)` lists some of the game's own events, of which
one is sent; `player()` draws anyone on the roster. Impossible ones are welcome, since the phone
must refuse what the server does.
"""

AMOUNTS = [0, 10, 20, 50, 1000, 2000, 123_456, 100_000_000]
NAMES = ["", "علي", "{X}", "阿明", *"甲乙丙丁戊己"]


def switches(chance, *names):
    return {name: chance.random() < 0.6 for name in names}


def maybe(chance, **fields):
    return fields if chance.random() < 0.5 else {}
