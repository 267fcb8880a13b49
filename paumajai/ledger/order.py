"""Where each entry stands in the order of play, which corrections part from the order of `seq`."""

LONGEST_RUN = 256


class Order:
    """A list of distinct numbers, cut into short runs so that finding one scans only its run."""

    def __init__(self) -> None:
        self._runs: list[list[int]] = [[]]
        self._run_of: dict[int, list[int]] = {}

    def position(self, seq: int) -> int | None:
        own = self._run_of.get(seq)
        if own is None:
            return None
        position = len(self._run_of)
        for run in reversed(self._runs):
            position -= len(run)
            if run is own:
                break
        return position + own.index(seq)

    def insert(self, position: int, seq: int) -> None:
        start, number = len(self._run_of), len(self._runs)
        for run in reversed(self._runs):
            start -= len(run)
            number -= 1
            if start <= position:
                break
        run.insert(position - start, seq)
        self._run_of[seq] = run
        if len(run) > LONGEST_RUN:
            later = run[LONGEST_RUN // 2 :]
            del run[LONGEST_RUN // 2 :]
            self._runs.insert(number + 1, later)
            self._run_of.update(dict.fromkeys(later, later))

    def remove(self, seq: int) -> None:
        self._run_of.pop(seq).remove(seq)
