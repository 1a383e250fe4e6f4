"""The disk really fills, and then space returns. It mounts a small tmpfs, so it needs root."""

import asyncio
import contextlib
import random
import subprocess
import tempfile
from pathlib import Path

from bench.faults.common import Outcome, check_ending, join, small_server
from bench.faults.ledger import Ledger, trade

NAMES = ["P0", "P1", "P2"]
REFUSAL = "the server can't save just now (database or disk is full)"


@contextlib.contextmanager
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]).returncode:
            raise SystemExit("This run mounts a tmpfs, which needs root on Linux.")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


async def run(count: int, seed: int) -> Outcome:
    dice, outcome, refusals = random.Random(seed), Outcome(), 0
    with small_disk() as disk:
        async with small_server(data=disk / "data") as server:
            ledger = Ledger(server.data, outcome)
            callers = [await join(server, name) for name in NAMES]

            async def refused() -> int:
                answers = await asyncio.gather(*(c.ask(trade(dice, NAMES)) for c in callers))
                return sum(REFUSAL in answer for answer in answers)

            for fill in range(1, count + 1):
                for _ in range(30):
                    await refused()
                with contextlib.suppress(OSError):
                    (disk / "ballast").write_bytes(bytes(17 * 2**20))
                for _ in range(5000):  # the log may have room inside its file for a while
                    if await refused():
                        break
                full = sum([await refused() for _ in range(10)])
                outcome.check(full, f"fill {fill}: nothing was refused")
                refusals += full
                (disk / "ballast").unlink()
                for _ in range(100):
                    await asyncio.sleep(0.1)
                    if not await refused():
                        break
                outcome.check(not await refused(), f"fill {fill}: play did not recover")
                ledger.audit(callers, f"fill {fill}")
                for caller in callers:
                    await ledger.check_inventory(caller, f"fill {fill}")
            await check_ending(server, outcome)
    outcome.figures |= {"fills": count, "refusals": refusals, "sightings checked": ledger.shown}
    return outcome
