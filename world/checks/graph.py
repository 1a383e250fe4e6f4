"""Facts, and the steps that lead from some to others. A fact that is reached stays reached."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping

Fact = tuple[str, str]
"""A kind and a name: `("room", "forge")`, `("deed", "kill wolf")`."""

EVERY_MARK = -1


class Graph:
    def __init__(self) -> None:
        self.steps: list[tuple[Fact, tuple[Fact, ...]]] = []
        self.routes_to: dict[Fact, list[tuple[Fact, ...]]] = defaultdict(list)
        self._needed_by: dict[Fact, list[int]] = defaultdict(list)

    def add(self, fact: Fact, *needs: Fact) -> None:
        """One way to reach `fact`: by having all of `needs`."""
        needs = tuple(dict.fromkeys(needs))
        for need in needs:
            self._needed_by[need].append(len(self.steps))
        self.steps.append((fact, needs))
        self.routes_to[fact].append(needs)

    def solve(self, marks: Mapping[Fact, int], assumed: Iterable[Fact] = ()) -> dict[Fact, int]:
        """Each fact that can be reached, with the marks (as bits) that every route to it passes.

        `assumed` facts are taken as reached, by a route that passes every mark.
        """
        reached: dict[Fact, int] = {}
        missing = [len(needs) for _, needs in self.steps]
        ready = deque(step for step, count in enumerate(missing) if not count)

        def arrive(fact: Fact, passed: int) -> None:
            before = reached.get(fact)
            now = reached[fact] = passed if before is None else passed & before
            for step in self._needed_by.get(fact, ()) if now != before else ():
                missing[step] -= before is None
                if not missing[step]:
                    ready.append(step)

        for fact in assumed:
            arrive(fact, EVERY_MARK)
        while ready:
            fact, needs = self.steps[ready.popleft()]
            passed = marks.get(fact, 0)
            for need in needs:
                passed |= reached[need]
            arrive(fact, passed)
        return reached
