"""The fixtures inject the faults that other tests count on."""

import aiomqtt
import ollama
import pytest
import redis

from tests.services import require


def test_redis_freezes_and_keeps_its_data_over_a_restart(redis_server):
    with redis.from_url(redis_server.url) as client:
        client.set("anger", 1)
    redis_server.freeze()
    with (
        redis.from_url(redis_server.url, socket_timeout=0.1) as client,
        pytest.raises(redis.TimeoutError),
    ):
        client.ping()
    redis_server.restart()
    with redis.from_url(redis_server.url) as client:
        assert client.get("anger") == b"1"


async def test_mosquitto_delivers_until_it_is_stopped(mqtt_broker):
    async with aiomqtt.Client(mqtt_broker.host, mqtt_broker.port) as client:
        await client.subscribe("news")
        await client.publish("news", b"wolves")
        assert (await anext(client.messages)).payload == b"wolves"
    mqtt_broker.stop()
    with pytest.raises(aiomqtt.MqttError):
        async with aiomqtt.Client(mqtt_broker.host, mqtt_broker.port):
            pass


def test_ollama_has_its_model(ollama_server):
    reply = ollama.Client(ollama_server.url).chat(
        ollama_server.model,
        [{"role": "user", "content": "Hello"}],
        options={"num_predict": 2, "temperature": 0},
    )
    assert reply.message.content.strip()


def test_a_missing_program_skips_except_in_ci(monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    with pytest.raises(pytest.skip.Exception, match="no-such-server is not installed"):
        require("no-such-server")
    monkeypatch.setenv("CI", "1")
    with pytest.raises(pytest.fail.Exception):
        require("no-such-server")
