"""Does memory stay flat? python -m bench.soak [--minutes 30] [--plot docs/soak.svg]

A crowd plays the village, and all reconnect every minute. The journal is short enough to be
pruned many times. Exits 1 if a line goes unanswered, or memory grows 2% in the second half.
"""

import argparse
import asyncio
import statistics
import time
from pathlib import Path

import psutil

from mud.bots import ThrowawayServer
from mud.bots.crowd import Crowd, Tally
from mud.bots.swarm import report

MEGABYTE = 2**20


async def soak(minutes: int, players: int) -> tuple[list[tuple[float, float, float]], Tally]:
    samples, tally = [], Tally()
    async with ThrowawayServer(args=["--retention-steps=4000"]) as server:
        crowd, process = (
            Crowd(players, server.host, server.port),
            psutil.Process(server.process.pid),
        )
        await crowd.enter()
        began = time.monotonic()
        for period in range(1, minutes * 3 + 1):
            await crowd.play(tally, 2, lambda until=began + period * 20: time.monotonic() > until)
            disk = sum(path.stat().st_size for path in server.data.iterdir())
            minute = (time.monotonic() - began) / 60
            samples.append((minute, process.memory_info().rss / MEGABYTE, disk / MEGABYTE))
            print(
                "minute {:5.1f}: memory {:.1f} MB, disk {:.1f} MB".format(*samples[-1]), flush=True
            )
            if period % 3 == 0:
                await crowd.leave()
                await crowd.enter("connect")
        await crowd.leave()
        if "Traceback" in server.log:
            raise SystemExit(server.log)
    return samples, tally


def plot(samples: list[tuple[float, float, float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 2.6), layout="constrained")
    minutes, *series = zip(*samples, strict=True)
    titles = ("Server memory (RSS), MB", "Data folder, MB")
    for axes, values, title in zip(figure.subplots(1, 2), series, titles, strict=True):
        axes.plot(minutes, values)
        axes.set(title=title, xlabel="minutes", ylim=(0, max(values) * 1.2))
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30, choices=range(2, 241), metavar="N")
    parser.add_argument("--players", type=int, default=40, choices=range(1, 501), metavar="N")
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    samples, tally = asyncio.run(soak(args.minutes, args.players))
    minutes, memory, _ = zip(*samples[len(samples) // 2 :], strict=True)
    growth = statistics.linear_regression(minutes, memory).slope * (minutes[-1] - minutes[0])
    print(report(tally))
    print(f"{tally.lines:,} lines, {len(tally.unanswered)} unanswered {tally.unanswered[:5]}")
    print(f"Second half: {memory[0]:.1f} MB to {memory[-1]:.1f} MB; fitted growth {growth:+.2f} MB")
    if args.plot:
        plot(samples, args.plot)
    return int(bool(tally.unanswered) or growth > 0.02 * memory[0])


if __name__ == "__main__":
    raise SystemExit(main())
