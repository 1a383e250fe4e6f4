"""The load generator. It knows only "type a line, and wait for some bytes"."""

import asyncio
import random
import time
from dataclasses import dataclass, field

PATIENCE = 60
JOINING_AT_ONCE = 25
ROOM_SIZE = 10


class Client(asyncio.Protocol):
    def __init__(self):
        self._waiting, self._tail = [], b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if not self._waiting:
            return
        self._tail += data
        while self._waiting and (found := self._tail.find(self._waiting[0][0])) >= 0:
            marker, answered = self._waiting.pop(0)
            self._tail = self._tail[found + len(marker) :]
            if not answered.done():
                answered.set_result(time.perf_counter())
        self._tail = self._tail[-64:] if self._waiting else b""

    def ask(self, line, marker):
        """A future of the time at which `marker` arrives."""
        answered = asyncio.get_running_loop().create_future()
        self._waiting.append((marker, answered))
        self.transport.write(line + b"\r\n")
        return answered


@dataclass
class Timings:
    seconds: float
    waits: list[float] = field(default_factory=list)
    unanswered: int = 0

    @property
    def rate(self):
        return len(self.waits) / self.seconds

    def milliseconds(self, share):
        return 1000 * sorted(self.waits)[int(share * (len(self.waits) - 1))]


async def join(server, first, count, exit_for=lambda number: f"r{number // ROOM_SIZE}"):
    """Log in `count` players, and walk each through one exit."""
    gate, loop = asyncio.Semaphore(JOINING_AT_ONCE), asyncio.get_running_loop()

    async def one(number):
        async with gate, asyncio.timeout(PATIENCE * 3):
            _, client = await loop.create_connection(Client, "127.0.0.1", server.port)
            await server.log_in(client, f"bot{number}")
            await client.ask(exit_for(number).encode(), b"Exits")
            return client

    return await asyncio.gather(*map(one, range(first, first + count)))


def saying(player, number):
    text = b"line %d of player %d." % (number, player)
    return b"say " + text, text


def looking(player, number):
    return b"look", b"Exits"


def mixed(player, number):
    return (looking if (player + number) % 2 else saying)(player, number)


async def flat_out(clients, seconds, command=saying):
    """Each player types again as soon as they are answered."""
    timings, end = Timings(seconds), time.perf_counter() + seconds

    async def talk(player, client):
        number = 0
        while (sent := time.perf_counter()) < end:
            number += 1
            if (answered := await client.ask(*command(player, number))) <= end:
                timings.waits.append(answered - sent)

    tasks = [asyncio.create_task(talk(*each)) for each in enumerate(clients)]
    timings.unanswered = len((await asyncio.wait(tasks, timeout=seconds + PATIENCE))[1])
    return timings


async def paced(clients, seconds, every, command=saying):
    """Each player types on a schedule, answered or not, so a stall can't hide its own queue."""
    timings, dice, pending = Timings(seconds), random.Random(1), set()
    start = time.perf_counter()
    offsets = [dice.uniform(0, every) for _ in clients]
    plan = sorted(
        (start + offset + number * every, player, number)
        for player, offset in enumerate(offsets)
        for number in range(int(seconds / every))
    )
    for due, player, number in plan:
        if (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        sent = time.perf_counter()
        answered = clients[player].ask(*command(player, number))
        pending.add(answered)
        answered.add_done_callback(pending.discard)
        answered.add_done_callback(
            lambda done, sent=sent: timings.waits.append(done.result() - sent)
        )
    if pending:
        timings.unanswered = len((await asyncio.wait(pending, timeout=PATIENCE))[1])
    return timings
