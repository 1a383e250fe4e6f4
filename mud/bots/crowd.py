"""A crowd that finds its way about any world by what it is shown.

Each player has one line in hand at a time, and each line is counted once: under the kind of
thing that it turned out to do, or as unanswered.
"""

import asyncio
import random
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mud.bots.caller import Caller, UnansweredError

KINDS = ("walk", "look", "chat", "fight", "talk", "refused")
_WISHES = {"walk": 30, "look": 15, "chat": 25, "fight": 10, "talk": 20}
_LOGINS_AT_ONCE = 20
_CHAT = ("Anyone for a hunt?", "Fine weather for it.", "Which way did you come?", "Back shortly.")
_TALK = (
    "Good day to you!", "Have you any work for me?", "Heard any news?", "What is this place?",
    "Thank you, that is kind.", "Who should I speak to?", "What do you sell?", "Tell me more.",
)  # fmt: skip

_EXITS = re.compile(r"^Exits: (.*)", re.MULTILINE)
_LISTENER = re.compile(r"^You might say to (.+):$", re.MULTILINE)
_SAID_TO = re.compile(r'^You say to (.+?), "', re.MULTILINE)


@dataclass
class Tally:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    unanswered: list[str] = field(default_factory=list)

    @property
    def lines(self) -> int:
        return sum(map(len, self.seconds.values())) + len(self.unanswered)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def npc_replies(shown: str) -> int | None:
    """How often the NPC who was addressed answered; None if no NPC was."""
    if said := _SAID_TO.search(shown):
        reply = rf'^{re.escape(said[1])} [^"\n]*to you, "|^You left before'
        gesture = rf'^{re.escape(said[1])} (?!is thinking|whispers something)[^"\n]*$'
        flags, after = re.MULTILINE | re.IGNORECASE, shown[said.end() :]
        return len(re.findall(reply, after, flags)) or int(bool(re.search(gesture, after, flags)))
    return None


class Wanderer:
    def __init__(self, caller: Caller, dice: random.Random) -> None:
        self.caller, self.dice = caller, dice
        self._exits: list[str] | None = None
        self._npc: str | None = None  # "" once it knows that there is none
        self._monsters = True
        self.lost = False
        """Whether its last line met a closed connection."""

    async def act(self, tally: Tally, wish: str | None = None) -> None:
        wish = wish or self.dice.choices(list(_WISHES), list(_WISHES.values()))[0]
        line, began = self._choose(wish), time.perf_counter()
        try:
            shown = await self.caller.ask(line)
        except UnansweredError:
            self.lost = True
            tally.unanswered.append(f"{self.caller.name}: {line}")
            return
        seconds, replies = time.perf_counter() - began, npc_replies(shown)
        if replies == 0:
            tally.unanswered.append(f"{self.caller.name}: {line}")
        else:
            tally.seconds["talk" if replies else self.learn(line, shown)].append(seconds)

    def _choose(self, wish: str) -> str:
        if wish == "chat":
            return f"say {self.dice.choice(_CHAT)}"
        if wish == "talk" and self._npc != "":
            return f"say to {self._npc} {self.dice.choice(_TALK)}" if self._npc else "hint"
        if wish == "fight" and self._monsters:
            return "kill"
        if wish != "look" and self._exits:
            return f"go {self.dice.choice(self._exits)}"
        return "look"

    def learn(self, line: str, shown: str) -> str:
        """Note what an answer says of the room, and return its kind."""
        if exits := _EXITS.findall(shown):
            names = re.sub(r" \(.*?\)", "", exits[-1]).split(", ")
            self._exits = [name for name in names if name != "none"]
            if line != "look":
                self._npc, self._monsters = None, True
            return "walk" if line.startswith("go ") else "look"
        if line == "hint":
            self._npc = listener[1] if (listener := _LISTENER.search(shown)) else ""
            return "look"
        if 'You say, "' in shown:
            return "chat"
        if "You attack" in shown or "already fighting" in shown:
            return "fight"
        if line == "kill":
            self._monsters = False
        else:
            self._exits = self._npc = None  # it may have been moved, or the NPC may have
        return "refused"


class Crowd:
    def __init__(self, size: int, host: str, port: int, *, seed: int = 0) -> None:
        self._address = (host, port)
        run, password = secrets.token_hex(3), secrets.token_hex(8)
        self.players = [
            Wanderer(Caller(f"Bot{run}n{n}", password), random.Random(f"{seed} {n}"))
            for n in range(size)
        ]

    async def enter(self, verb: str = "create") -> None:
        """Log everyone in. Each walks off at once, so that the first room doesn't fill."""
        waiting = iter(self.players)

        async def usher() -> None:
            for player in waiting:
                await self.admit(player, verb)
                for _ in range(2):
                    await player.act(Tally(), "walk")

        await asyncio.gather(*(usher() for _ in range(_LOGINS_AT_ONCE)))

    async def admit(self, player: Wanderer, verb: str) -> None:
        await player.caller.open(*self._address)
        player.lost = False
        player.learn(verb, await player.caller.enter(verb))

    async def play(self, tally: Tally, interval: float, over: Callable[[], bool]) -> None:
        """Each player types a line every `interval` seconds, or when answered if that is later."""

        async def live(player: Wanderer) -> None:
            due = time.monotonic() + player.dice.uniform(0, interval)
            while True:
                await asyncio.sleep(due - time.monotonic())
                if over():
                    return
                await player.act(tally)
                if player.lost:
                    return
                due = max(due + interval, time.monotonic())

        await asyncio.gather(*map(live, self.players))

    async def leave(self) -> None:
        await asyncio.gather(*(player.caller.close() for player in self.players))
