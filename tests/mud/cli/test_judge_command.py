import json
import subprocess
import sys

from mud.bots.ports import free_port


def judge(data, *arguments):
    command = [sys.executable, "-m", "mud", "judge", *arguments]
    result = subprocess.run(command, input=data, capture_output=True, check=False)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_gets_one_json_line_and_an_overlong_one_is_refused():
    data = b"\xef\xbb\xbfyou stupid bastard\r\n\n\xff\x00\n" + b"a" * 9000 + b"\nthank you, friend"
    result, answers = judge(data)
    tones = [answer.get("tone") for answer in answers]
    assert tones == ["ANGRY", "NEUTRAL", "NEUTRAL", None, "FRIENDLY"]
    assert answers[0]["p"]["ANGRY"] == max(answers[0]["p"].values())
    assert "over 1,000 characters" in answers[3]["error"]
    assert result.returncode == 1


def test_with_ollama_down_it_says_so_and_still_tags():
    port = free_port()
    result, [answer] = judge(b"hello\n", "--ollama", f"http://127.0.0.1:{port}")
    assert (result.returncode, list(answer["judges"])) == (0, ["embedded"])
    assert str(port) in result.stderr.decode()
