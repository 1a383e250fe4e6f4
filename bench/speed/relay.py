"""A bare telnetlib3 relay with no game: the ceiling for a Python server on that library."""

import asyncio
import sys
from collections import defaultdict

import telnetlib3
import uvloop

rooms = defaultdict(set)


async def shell(reader, writer):
    name, room = b"", b"start"
    writer.write(b"Name: ")
    try:
        while line := await reader.readline():
            verb, _, rest = line.strip().partition(b" ")
            if verb == b"say":
                heard = b'%s says, "%s"\r\n' % (name, rest)
                for other in rooms[room]:
                    other.write(b'You say, "%s"\r\n' % rest if other is writer else heard)
            elif verb == b"create":
                name = rest.split()[0]
                writer.write(b"Exits: many\r\n")
            elif verb:
                rooms[room].discard(writer)
                room = room if verb == b"look" else verb
                rooms[room].add(writer)
                writer.write(b"This is a room.\r\nExits: back\r\n")
    finally:
        rooms[room].discard(writer)
        writer.close()


async def main(port):
    options = {"encoding": False, "line_mode": True, "connect_maxwait": 0.1, "timeout": 0}
    await telnetlib3.create_server("127.0.0.1", port, shell=shell, **options)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
