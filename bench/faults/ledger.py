"""Books kept apart from the server's, for the yard in world/.

Three accounts must agree: what screens showed, what the journal says, and the saved state.
"""

import random
import re
from collections import Counter
from pathlib import Path

import orjson

from bench.faults.common import Outcome, records
from mud.bots.caller import Caller
from mud.store import journal, schema

FLOORS = {("yard", "pebble"): 15, ("yard", "shell"): 10, ("shed", "pebble"): 5}
PURSE = 12
ERRAND = ("say to warden Have you any work for me?", "get key", "give key to warden")

# What a line of text claims, in the terms of `_fact`.
_CLAIMS = {
    r"(\w+) takes? a (\w+)\.": "item_taken {0} {1}",
    r"(\w+) drops? a (\w+)\.": "item_dropped {0} {1}",
    r"(P\d+|You) gives? a (pebble|shell) to (\w+)\.": "item_passed {0} {1} {2}",
    r"(P\d+) gives (you) a (\w+)\.": "item_passed {0} {2} {1}",
    r"(\w+) gives? (\d+) coins? to (\w+)\.": "coins_passed {0} {1} {2}",
    r"(\w+) gives (you) (\d+) coins?\.": "coins_passed {0} {2} {1}",
    r"Warden gives (you) a (\w+)\.": "item_given {0} {1}",
    r"(?:New quest|Quest updated|Quest complete):.*": "quest_changed {me}",
}


def trade(dice: random.Random, names: list[str]) -> str:
    item, other = dice.choice(["pebble", "shell"]), dice.choice(names)
    return dice.choice(
        [f"get {item}", f"drop {item}", f"give {item} to {other}"] * 2
        + [f"give {dice.randint(1, 3)} coins to {other}"] * 2
        + ["east", "west", "west", "say to warden Good day."]
    )


def _claims(caller: Caller) -> Counter[str]:
    claims = Counter()
    for line in caller.log.decode(errors="replace").splitlines():
        line = line.rpartition("\ufffd")[2]  # after any prompt
        for pattern, fact in _CLAIMS.items():
            if found := re.fullmatch(pattern, line):
                words = [caller.name if w.lower() == "you" else w for w in found.groups()]
                claims[fact.format(*words, me=caller.name)] += 1
    caller.log.clear()
    return claims


def _fact(record: dict) -> str:
    keys = ("type", "player", "item", "coins", "receiver")
    return " ".join(str(record[key]) for key in keys if key in record)


class Ledger:
    def __init__(self, data: Path, outcome: Outcome) -> None:
        self.data, self.outcome = data, outcome
        self.held = Counter(FLOORS)
        self.quests: dict[str, str] = {}
        self.shown = self.changes = self._seq = 0

    def audit(self, callers: list[Caller], when: str) -> None:
        """Check all that the callers were shown since the last audit. Play must be still."""
        news = records(self.data, self._seq)
        self._seq = news[-1]["seq"] if news else self._seq
        facts = Counter(map(_fact, news))
        for caller in callers:
            claims = _claims(caller)
            self.shown += claims.total()
            lost = claims - facts
            self.outcome.check(not lost, f"{when}: {caller.name} was shown lost {dict(lost)}")
        for record in news:
            self._enter(record)
        self._compare(when)

    def _enter(self, record: dict) -> None:
        player, room = record.get("player"), record.get("room")
        item, count = record.get("item", "coins"), record.get("count", record.get("coins"))
        moves = {
            "item_taken": (None if item == "key" else room, player),
            "item_dropped": (player, room),
            "item_passed": (player, record.get("receiver")),
            "coins_passed": (player, record.get("receiver")),
            "item_given": (None, player),
            "item_surrendered": (player, None),
        }
        if record["type"] in moves:
            self.changes += 1
            for holder, change in zip(moves[record["type"]], (-count, count), strict=True):
                if holder:
                    self.held[holder, item] += change
        elif record["type"] == "entered" and record["new"]:
            self.held[player, "coins"] = PURSE
        elif record["type"] == "quest_changed":
            self.quests[player] = record["stage"]

    def _compare(self, when: str) -> None:
        with schema.opened(self.data) as db:
            rows = journal.current(db).rows
        saved = Counter({key: n for key, n in FLOORS.items() if key[0] not in rows["rooms"]})
        quests, check = {}, self.outcome.check
        for room, row in rows["rooms"].items():
            saved.update({(room, item): n for item, n in orjson.loads(row)["items"].items()})
        for character in map(orjson.loads, rows["characters"].values()):
            things = character["items"] | {"coins": character["coins"]}
            saved.update({(character["name"], item): n for item, n in things.items()})
            if stage := character["quests"].get("errand"):
                quests[character["name"]] = stage
            check(things.get("medal", 0) <= 1, f"{when}: {character['name']} has two medals")
        differing = {*(saved - self.held), *(self.held - saved)}
        check(not differing, f"{when}: the journal and the state differ on {differing}")
        check(quests == self.quests, f"{when}: the journal and the state differ on quests")
        wanted = {"pebble": 20, "shell": 10, "coins": PURSE * len(rows["characters"])}
        totals = {item: sum(n for key, n in saved.items() if key[1] == item) for item in wanted}
        check(totals == wanted, f"{when}: the world holds {totals}, not {wanted}")

    async def check_inventory(self, caller: Caller, when: str) -> None:
        """The running server agrees too."""
        shown = await caller.ask("inventory")
        seen = {item: int(n or 1) for item, n in re.findall(r"\ba (\w+)(?: \(x(\d+)\))?", shown)}
        if coins := re.search(r"holds ([1-9]\d*)", shown):
            seen["coins"] = int(coins[1])
        booked = {item: n for (who, item), n in self.held.items() if who == caller.name and n}
        self.outcome.check(seen == booked, f"{when}: {caller.name} has {seen}, not {booked}")
