"""A slow judge, written from the rules alone. It shares no code with the game."""

from itertools import combinations, product

ORDER = ["5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def every_way_to_play():
    """(players, rules) for every combination of the options that change what may be played."""
    return [
        (players, {"bombs": bombs, "pair_runs": pair_runs, "planes": planes})
        for players, bombs, pair_runs, planes in product(
            (2, 3, 4), ("three_and_four", "four_only", "none"), (True, False), (True, False)
        )
        if players == 4 or bombs != "four_only"
    ]


def ways_that_differ():
    """Without those in which 飞机 is ticked and has no effect, but for one."""
    ways = every_way_to_play()
    idle = [way for way in ways if way[1]["planes"] and way[1]["bombs"] == "three_and_four"]
    return [way for way in ways if way not in idle[1:]]


def values(cards):
    return tuple(sorted(ORDER.index(card[:-1]) for card in cards))


class Judge:
    def __init__(self, players, rules):
        self.players = players
        self.rules = rules

    def name(self, play):
        different = sorted(set(play))
        if len(different) == 1:
            four_is_bomb = len(play) == 4 and self.rules["bombs"] != "none"
            three_is_bomb = len(play) == 3 and self.rules["bombs"] == "three_and_four"
            return "bomb" if four_is_bomb or three_is_bomb else "set"
        if different[-1] - different[0] != len(different) - 1:
            return None
        copies = {play.count(value) for value in different}
        if copies == {1} and len(different) >= 3:
            return "straight"
        if copies == {2} and self.rules["pair_runs"] and (self.players < 4 or len(different) >= 3):
            return "pair run"
        if copies == {3} and self.rules["planes"] and self.rules["bombs"] != "three_and_four":
            return "plane"
        return None

    def beats(self, play, last):
        mine, theirs = self.name(play), self.name(last)
        if mine == "bomb" and (theirs != "bomb" or len(play) > len(last)):
            return True
        return mine == theirs and len(play) == len(last) and play[-1] > last[-1]

    def allows(self, play, held, last, next_has_one):
        if not self.name(play) or (last and not self.beats(play, last)):
            return False
        return not (next_has_one and len(play) == 1 and play[0] != max(held))

    def plays(self, held, last=None, next_has_one=False):
        subsets = {play for size in range(len(held)) for play in combinations(held, size + 1)}
        return {play for play in subsets if self.allows(play, held, last, next_has_one)}
