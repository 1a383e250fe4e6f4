"""Starting each server on a free loopback port, in a folder of its own."""

import asyncio
import contextlib
import os
import subprocess
import sys
from pathlib import Path

import psutil

from mud.bots.ports import free_port

WORLD = Path(__file__).parent.parent / "world"
PASSWORD = b"bench-password"

EVENNIA_SETTINGS = """
TELNET_PORTS, TELNET_INTERFACES = [{port}], ["127.0.0.1"]
AMP_HOST, AMP_PORT = "127.0.0.1", {amp_port}
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = False
MAX_CONNECTION_RATE = MAX_COMMAND_RATE = 1_000_000
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = 1_000_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
"""
EVENNIA_WORLD = """
from django.db import transaction
import evennia

def at_initial_setup():
    start = evennia.search_object("#2")[0]
    with transaction.atomic():
        for number in range({rooms}):
            room = evennia.create_object("typeclasses.rooms.Room", key=f"Room {{number}}")
            room.db.desc = "This is a room."
            for key, origin, to in ((f"r{{number}}", start, room), ("back", room, start)):
                evennia.create_object("typeclasses.exits.Exit", key, origin, destination=to)
        for number in range({players}):
            made = evennia.DefaultAccount.create(username=f"bot{{number}}", password="{password}")
            for character in made[0].characters:
                character.db.prelogout_location, character.location = start, None
"""


class Server:
    def __init__(self, name, port, pids):
        self.name, self.port, self.pids = name, port, pids

    def resident_bytes(self):
        return sum(psutil.Process(pid).memory_info().rss for pid in self.pids)

    async def log_in(self, client, name):
        verb = b"connect" if self.name == "Evennia" else b"create"
        if self.name == "Evennia":
            await client.ask(b"", b"connect")  # it drops what is typed before its banner
        await client.ask(b"%s %s %s" % (verb, name.encode(), PASSWORD), b"Exits")


async def _listening(port):
    async with asyncio.timeout(120):
        while True:
            with contextlib.suppress(OSError):
                return (await asyncio.open_connection("127.0.0.1", port))[1].close()
            await asyncio.sleep(0.1)


@contextlib.asynccontextmanager
async def _process(name, port, *command):
    process = subprocess.Popen([sys.executable, *map(str, command)], stdout=subprocess.DEVNULL)
    try:
        await _listening(port)
        yield Server(name, port, [process.pid])
    finally:
        process.terminate()
        await asyncio.to_thread(process.wait)


def hearsay(folder, *flags):
    port = free_port()
    usual = ("--port", port, "--web-port", 0, "--data", folder / str(port), "--ollama", "off")
    return _process("Hearsay", port, "-m", "mud", "serve", "--load-test", *usual, *flags)


def relay():
    port = free_port()
    return _process("relay", port, "-m", "bench.speed.relay", port)


@contextlib.asynccontextmanager
async def evennia(folder, program, players):
    """Stock Evennia, less its throttles, its web server and its slow password hash."""
    port, game = free_port(), folder / "game"
    environ = os.environ | {
        "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}",
        "EVENNIA_SUPERUSER_USERNAME": "root",
        "EVENNIA_SUPERUSER_EMAIL": "root@example.com",
        "EVENNIA_SUPERUSER_PASSWORD": PASSWORD.decode(),
    }

    def run(*args, cwd=game):
        subprocess.run(
            [program, *args],
            cwd=cwd,
            env=environ,
            check=True,
            stdout=subprocess.DEVNULL,
            stdin=subprocess.DEVNULL,
        )

    run("--init", "game", cwd=folder)
    with (game / "server/conf/settings.py").open("a") as settings:
        settings.write(EVENNIA_SETTINGS.format(port=port, amp_port=free_port()))
    world = EVENNIA_WORLD.format(rooms=players // 10, players=players, password=PASSWORD.decode())
    (game / "server/conf/at_initial_setup.py").write_text(world)
    run("migrate")
    try:
        run("start")
        await _listening(port)
        async with asyncio.timeout(900):  # it restarts itself once, after its first set-up
            while "successfully restarted" not in (game / "server/logs/server.log").read_text():
                await asyncio.sleep(0.5)
        yield Server("Evennia", port, [int(f.read_text()) for f in (game / "server").glob("*.pid")])
    finally:
        run("stop")
