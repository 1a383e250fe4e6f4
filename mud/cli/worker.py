"""`mud worker`: lends this machine's model to the servers on an MQTT broker."""

import argparse
import asyncio
import contextlib
import logging
import os
import signal
import socket

from mud.services.broker import Address
from mud.services.worker import Worker
from npcs.models.ollama import USUAL_MODEL, USUAL_URL, OllamaBackend
from world.errors import HearsayError

GRACE_SECONDS = 4.0


def configure(parser: argparse.ArgumentParser) -> None:
    def option(name: str, metavar: str, default: str | None, text: str) -> None:
        variable = f"MUD_{name.upper()}"
        default = os.environ.get(variable) or default
        parser.add_argument(
            f"--{name}", metavar=metavar, default=default, help=f"{text} [{variable}]"
        )

    option("mqtt", "URL", None, "the broker: mqtt[s]://[USER:PASSWORD@]HOST[:PORT]")
    option("ollama", "URL", USUAL_URL, f"this worker's Ollama (default {USUAL_URL})")
    option("model", "NAME", USUAL_MODEL, f"the model to run (default {USUAL_MODEL})")
    option("threads", "N", None, "CPU threads for the model; 0 leaves it to Ollama")
    parser.add_argument("--name", default=socket.gethostname(), help="as shown in @status")


def run(args: argparse.Namespace) -> int:
    if (args.mqtt or "off").lower() == "off":
        raise HearsayError("name the broker with --mqtt mqtt://HOST:PORT")
    if args.ollama.lower() == "off":
        raise HearsayError("a worker needs a model; name its Ollama with --ollama URL")
    if args.threads is not None and not args.threads.isdecimal():
        raise HearsayError(f"--threads must be a whole number, not {args.threads!r}")
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("npcs").setLevel(logging.INFO)
    return asyncio.run(_work(args))


async def _work(args: argparse.Namespace) -> int:
    address = Address.parse(args.mqtt)
    threads = None if args.threads is None else int(args.threads)
    backend = OllamaBackend(args.ollama, args.model, threads=threads)
    worker = Worker(address, backend, args.model, args.name)
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    print(f"Worker {worker.name} is loading {backend.name}.", flush=True)
    announced = False
    try:
        while not stop.is_set():
            await asyncio.sleep(0.1)
            if worker.turned_away:
                raise HearsayError(f"the broker at {address.shown}: {worker.turned_away}")
            if worker.ready and not announced:
                announced = True
                print(f"Ready: taking work from {address.shown}. Ctrl-C stops.", flush=True)
    finally:
        await worker.close(GRACE_SECONDS)
    print(f"Stopped, with {worker.done} jobs done.")
    return 0
