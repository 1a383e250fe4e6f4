"""Real Redis, Mosquitto and Ollama for tests, each on a free loopback port.

A test only ever talks to a service that was started here. One that isn't installed skips the
test with the reason, except in CI, where it fails.
"""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
from filelock import FileLock

from mud.bots.ports import free_port

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hearsay-tests"
_MORE_PROGRAMS = ["/usr/sbin", "/usr/games", str(CACHE / "programs" / "bin")]

_MODELFILE = '''FROM {folder}
TEMPLATE """{{{{ range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''


def unavailable(reason):
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI skips nothing", pytrace=False)
    pytest.skip(reason)


def require(program):
    """The path of an installed program."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *_MORE_PROGRAMS])
    return shutil.which(program, path=path) or unavailable(f"{program} is not installed")


class Service:
    """A server process. It keeps its port and folder when it is stopped and started again."""

    scheme = ""
    probe = b""
    """A request that it answers once it is ready."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.host = "127.0.0.1"
        self.port = free_port()
        self.url = f"{self.scheme}://{self.host}:{self.port}"
        self.log = self.folder / "service.log"
        self._process = None

    def command(self):
        raise NotImplementedError

    def environment(self):
        return dict(os.environ)

    def start(self):
        """Start it, or thaw it, and wait until it answers."""
        if self._process is None:
            with self.log.open("ab") as log:
                self._process = subprocess.Popen(
                    self.command(),
                    env=self.environment(),
                    cwd=self.folder,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        self.thaw()
        deadline = time.monotonic() + 60
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                pytest.fail(f"{self.url} did not start:\n{self.log.read_text()[-2000:]}")
            time.sleep(0.01)
        return self

    def stop(self):
        """As `kill -9` does, with any children."""
        if self._process is not None:
            self._signal(signal.SIGKILL)
            self._process.wait()
            self._process = None

    def restart(self):
        self.stop()
        self.start()

    def freeze(self):
        """Connections are still accepted, and never answered."""
        self._signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self._process.pid, os.WSTOPPED | os.WNOWAIT)

    def thaw(self):
        self._signal(signal.SIGCONT)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _signal(self, number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, number)

    def _answers(self):
        with contextlib.suppress(OSError), socket.create_connection((self.host, self.port), 5) as s:
            s.sendall(self.probe)
            return s.recv(64)[:8] not in (b"", b"-LOADING")
        return False


class Redis(Service):
    """Its data outlives `stop`."""

    scheme = "redis"
    probe = b"PING\r\n"

    def command(self):
        options = f"--bind {self.host} --port {self.port} --appendonly yes --appendfsync no"
        return [require("redis-server"), *options.split(), "--save", ""]


class Mosquitto(Service):
    """`config` is the listener's part of mosquitto.conf, for passwords or TLS."""

    scheme = "mqtt"

    def __init__(self, folder, config="allow_anonymous true"):
        super().__init__(folder)
        self.config = config

    def command(self):
        conf = self.folder / "mosquitto.conf"
        # Started by root, it would become a user who can't read the test's files.
        user = "user root\n" if os.geteuid() == 0 else ""
        listener = f"listener {self.port} {self.host}\n{self.config}\n"
        conf.write_text(f"{user}set_tcp_nodelay true\n{listener}")
        return [require("mosquitto"), "-c", str(conf)]

    def _answers(self):
        with contextlib.suppress(OSError), socket.create_connection((self.host, self.port), 5):
            return True
        return False


class Ollama(Service):
    """With the smallest model that proves the wiring. It is built once, and then cached."""

    scheme = "http"
    probe = b"GET /api/version HTTP/1.0\r\n\r\n"
    model = "smollm2:135m"
    _weights = "HuggingFaceTB/SmolLM2-135M-Instruct"
    _store = CACHE / "ollama"

    def command(self):
        return [require("ollama"), "serve"]

    def environment(self):
        return {k: v for k, v in os.environ.items() if not k.startswith("OLLAMA_")} | {
            "HOME": str(self.folder),
            "OLLAMA_HOST": f"{self.host}:{self.port}",
            "OLLAMA_MODELS": str(self._store),
            "OLLAMA_NOPRUNE": "1",  # another test's Ollama may be writing to the store
            "OLLAMA_NO_CLOUD": "1",
        }

    def start(self):
        self._store.mkdir(parents=True, exist_ok=True)
        super().start()
        try:
            with FileLock(self._store / "lock"):
                if self._ollama("show", self.model).returncode:
                    self._build_model()
        except BaseException:
            self.stop()
            raise
        return self

    def _build_model(self):
        from huggingface_hub import snapshot_download

        folder = self.folder / "weights"
        try:
            cached = snapshot_download(self._weights, allow_patterns=["*.json", "*.safetensors"])
        except Exception as error:
            unavailable(f"{self._weights} could not be downloaded ({type(error).__name__})")
        shutil.copytree(cached, folder)  # Ollama won't follow the cache's links
        (self.folder / "Modelfile").write_text(_MODELFILE.format(folder=folder))
        built = self._ollama("create", self.model, "-q", "q8_0", "-f", "Modelfile")
        shutil.rmtree(folder)
        assert built.returncode == 0, built.stderr[-2000:]

    def _ollama(self, *arguments):
        return subprocess.run(
            [require("ollama"), *arguments],
            env=self.environment(),
            cwd=self.folder,
            capture_output=True,
            text=True,
        )


@pytest.fixture
def redis_server(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as service:
        yield service


@pytest.fixture
def mqtt_broker(tmp_path_factory):
    with Mosquitto(tmp_path_factory.mktemp("mosquitto")) as service:
        yield service


@pytest.fixture(scope="session")
def _shared_ollama(tmp_path_factory):
    with Ollama(tmp_path_factory.mktemp("ollama")) as service:
        yield service


@pytest.fixture
def ollama_server(_shared_ollama):
    """Shared between tests to keep its model loaded, and revived for each."""
    return _shared_ollama.start()
