"""What every test gets: the service fixtures, and nothing from the developer's own setup."""

import os
import sys

from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.services"]

_USUAL_OLLAMA_PORT = 11434

settings.register_profile(
    "hearsay",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("hearsay")


def _keep_off_the_usual_ollama(event, arguments):
    address = arguments[1] if event == "socket.connect" else None
    if isinstance(address, tuple) and address[1] == _USUAL_OLLAMA_PORT:
        raise RuntimeError("Tests may only use the Ollama of the ollama_server fixture.")


def pytest_configure():
    for name in [name for name in os.environ if name.startswith(("MUD_", "OLLAMA_"))]:
        del os.environ[name]
    os.environ["MUD_OLLAMA"] = "off"  # for the servers that tests start
    os.environ["MUD_EMBEDDINGS"] = "off"  # no download; the tests of embeddings turn them on
    sys.addaudithook(_keep_off_the_usual_ollama)
