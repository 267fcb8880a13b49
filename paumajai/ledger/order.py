"""Where each entry stands in the order of play, which corrections part from the order of `seq`."""

LONGEST_RUN = 256


class Order:
    """A list of distinct numbers, cut into short runs so that finding one scans only its run."""

    def __init__(self) -> None:
        self._runs: list[list[int]] = [[]]
        self._run_of: dict[int, list[int]] = {}

    def position(self, seq: int) -> int | None:
        run = self._run_of.get(seq)
        if run is None:
            return None
        earlier = self._runs[: self._runs.index(run)]
        return sum(map(len, earlier)) + run.index(seq)

    def insert(self, seq: int, before: int | None) -> None:
        """With no `before`, at the end."""
        run = self._runs[-1] if before is None else self._run_of[before]
        run.insert(len(run) if before is None else run.index(before), seq)
        self._run_of[seq] = run
        if len(run) > LONGEST_RUN:
            later = run[LONGEST_RUN // 2 :]
            del run[LONGEST_RUN // 2 :]
            self._runs.insert(self._runs.index(run) + 1, later)
            self._run_of.update(dict.fromkeys(later, later))

    def remove(self, seq: int) -> None:
        self._run_of.pop(seq).remove(seq)
