"""Awkward input, and real client programs, against a real server.

The tests share one server, so each uses names of its own.
"""

import asyncio
import contextlib
import datetime
import re
import ssl
import zlib

import pytest
import pytest_asyncio
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mud.bots import Bot, ThrowawayServer
from mud.bots.ports import free_port
from tests.mud.net.programs import run_program
from tests.services import require

pytestmark = pytest.mark.asyncio(loop_scope="module")


def write_certificate(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    private = key.private_bytes(pem, pkcs8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + private)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(tmp_path_factory):
    certificate, tls_port = tmp_path_factory.mktemp("tls") / "localhost.pem", free_port()
    write_certificate(certificate)
    args = [f"--tls-port={tls_port}", f"--tls-cert={certificate}"]
    async with ThrowawayServer(args=args, speed=20) as server:
        server.certificate, server.tls_port = certificate, tls_port
        yield server
        assert "Traceback" not in server.log


class Raw:
    """A client that negotiates nothing."""

    def __init__(self, reader, writer):
        self.reader, self.writer = reader, writer

    async def ask(self, data, until):
        self.writer.write(data)
        return await asyncio.wait_for(self.reader.readuntil(until), 30)


@contextlib.asynccontextmanager
async def raw(server, name=None):
    client = Raw(*await asyncio.open_connection(server.host, server.port, limit=2**22))
    try:
        if name:  # before the banner, as a script would
            await client.ask(f"create {name} hunter22\r\n".encode(), b"\r\nExits")
        yield client
    finally:
        client.writer.close()


@pytest.mark.parametrize(
    ("name", "typed", "seen"),
    [
        ("Brace", b"emote {", "Brace {"),
        ("Percent", b"say %s {0} $x", '"%s {0} $x"'),
        ("Script", "say я café".encode(), '"я café"'),
        ("Bytes", b"say a\xff\xeeb caf\xe9", '"a\ufffdb caf\ufffd"'),
        ("Typo", b"x\x08say fixed", '"fixed"'),
        ("Cursor", b"say x \x1b[2Jy \x1b[31m|r{red}", '"x y |r{red}"'),
        ("Odd", b"\xff\xfd\x99" * 9 + b"\xff\xfa\xff\xf0\xff\xf0\xff\xfb\x01say fine", '"fine"'),
    ],
)
async def test_others_see_what_was_meant(server, name, typed, seen):
    async with raw(server, f"{name}2") as watcher, raw(server, name) as speaker:
        speaker.writer.write(typed + b"\r\n")
        assert b"\x1b" not in await watcher.ask(b"", seen.encode())
        await speaker.ask(b"look\r\n", b"\r\nExits")


async def test_each_line_ending_split_across_packets_is_one_line(server):
    async with raw(server) as client:
        # A stray blank line would be taken for the next answer.
        await client.ask(b"Endings\r", b"password: ")
        await client.ask(b"\nhunter22\r", b"Once more: ")
        await client.ask(b"\0hunter22\n", b"\r\nExits")
        await client.ask(b"say done\r", b'"done"')


async def test_a_paste_runs_whole_and_in_order(server):
    async with await server.player("Paster") as bot:
        await bot.send(*(f"emote {n:03} ".ljust(1000, "x") for n in range(200)))
        shown = await bot.expect("Paster 199", timeout=60)
        assert re.findall(r"Paster (\d+)", shown) == [f"{n:03}" for n in range(200)]
        await bot.ask("emote ".ljust(1001, "x"), "limit is 1,000 characters")
        await bot.send(*["emote hops"] * 400)
        await bot.expect("limit is 200")
        await bot.ask("look", "Exits")


async def test_8_mb_with_no_newline_is_cut_off_and_others_play_on(server):
    async with await server.player("Calm") as calm, raw(server, "Flood") as flood:
        await flood.ask(b"x" * 20_000, b"too long")
        await calm.send("look")
        flood.writer.write(b"x" * 8_000_000)
        with contextlib.suppress(ConnectionError):
            await asyncio.wait_for(flood.reader.read(), 60)
        await calm.expect("Exits", "Flood has left")


async def test_a_client_that_never_reads_is_cut_off_and_others_play_on(server):
    async with await server.player("Awake") as awake, raw(server, "Deaf") as deaf:
        deaf.writer.transport.pause_reading()
        for _ in range(40):  # 30 MB: far more than the socket buffers of both ends hold
            await awake.send(*["emote " + "𝄞" * 990] * 190, "look")
            await awake.expect("Exits", timeout=60)
            if "Deaf has left" in awake.text:
                break
        assert "Deaf has left" in awake.text


async def test_unsolicited_compressed_input_is_not_inflated(server):
    async with raw(server, "Zipper") as client:
        packed = b"\xff\xfbW\xff\xfaW\xff\xf0" + zlib.compress(b"say inflated\n" * 1000)
        assert b"inflated" not in await client.ask(packed + b"\nsay plain\n", b'"plain"')


async def test_mssp_counts_the_players(server):
    async with raw(server) as crawler, raw(server, "Counted"):
        listing = await crawler.ask(b"\xff\xfd\x46", b"\xff\xf0")
    assert re.search(rb"\x01NAME\x02\w+\x01PLAYERS\x02[1-9]\d*\x01UPTIME\x02\d{10}", listing)


async def earn_the_keepsake(player):
    """Logs in at the prompts, is refused the barmaid's gift, and earns it."""
    await player.ask("hunter22", "Once more:")
    await player.ask("hunter22", "Exits")
    await player.ask("east", "barmaid", "Exits")
    await player.ask("say to barmaid can I have your keepsake?", "errand")
    for line, reply in [
        ("east", "Exits"),
        ("east", "Exits"),
        ("get honey", "You take"),
        ("west", "Exits"),
        ("west", "Exits"),
        ("give honey to barmaid", "Quest complete"),
    ]:
        await player.ask(line, reply)
    charm = "say to barmaid Your smile is the warmest thing in this village, Tansy."
    await player.ask(charm, "gives you a silver keepsake")
    await player.ask("emote likes café 狼", "* ", "likes café 狼")


async def test_telnet(server, tmp_path):
    async with run_program(require("telnet"), server.host, server.port, home=tmp_path) as telnet:
        await telnet.expect("Name:")
        await telnet.ask("Teller", "password:")
        await earn_the_keepsake(telnet)
    assert "hunter22" not in telnet.screen
    assert b"\x1b[38;5;" in telnet.raw
    rooms = telnet.screen.partition("Village Square")[2].partition("> ")[0]
    assert 50 < max(map(len, rooms.splitlines())) <= 60


@pytest.mark.parametrize("tls", [False, True], ids=["mccp2", "tls"])
async def test_tintin(server, tmp_path, tls):
    session = (
        f"#ssl mud localhost {server.tls_port}" if tls else f"#ses mud localhost {server.port}"
    )
    (tmp_path / "mud.tin").write_text(
        "#event {IAC WILL GMCP} {#send {\\xFF\\xFD\\xC9\\}}\n"
        "#event {IAC SB GMCP} {#showme {GMCP %2}}\n"
        f"#config {{debug telnet}} on\n{session}\n"
    )
    async with run_program(require("tt++"), "-G", "mud.tin", home=tmp_path) as tintin:
        await tintin.expect("Name:")
        await tintin.ask(f"Tin{tls}", "password:")
        await earn_the_keepsake(tintin)
    assert ("MCCP2 INITIALIZED" in tintin.screen) != tls
    assert "hunter22" not in tintin.screen
    assert b"\x1b[38;2;" in tintin.raw
    standard = ("Char.Vitals", "Char.Items.List", "Char.Items.Add", "Room.Info")
    for package in (*standard, "Comm.Channel.Text", "Hearsay.Quests", "Hearsay.Npcs"):
        assert f"GMCP {package}" in tintin.screen


async def test_tls_with_a_checked_certificate(server):
    trust = ssl.create_default_context(cafile=server.certificate)
    bot = Bot("Secure", "hunter22", host="localhost", port=server.tls_port, tls=trust, timeout=30)
    async with await bot.open():
        await bot.ask("Secure", "password:")
        await earn_the_keepsake(bot)
        await bot.send("quit")
        await bot.expect_closed()
    assert "Secure" in [gift["player"] for gift in await server.journal("item_given")]
