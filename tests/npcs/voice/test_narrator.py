from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcs.models.completion import Completion, ToolCall
from npcs.models.prompts import PREFIX
from npcs.voice import briefing, prompt
from npcs.voice.bank import Bank
from npcs.voice.narrator import MOST_LOOK_UPS, NOTHING_KNOWN, narrate
from tests.npcs.voice.shop import PRICE, REFUSAL, SHOP, brief, canon, take
from tests.play import Play


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("wipes her hands* Lawks! ", f"*wipes her hands* Lawks! {PRICE}"),
        ("Mab: *sniffs.* lawks [line] mark you", f"*sniffs* Lawks. {PRICE} Mark you."),
        ('"Well, dearie,"', f"Well, dearie, a{PRICE[1:]}"),
        (f"Lawks. {PRICE}", f"Lawks. {PRICE}"),
    ],
)
async def test_the_game_supplies_the_words(written, shown):
    text, finding = await take(written)
    assert (text, finding.passed) == (shown, True)


async def test_an_authored_gesture_stays_and_nobody_is_addressed_twice():
    text, finding = await take(" Lawks, dearie!", brief("*shrugs* No idea, dearie."))
    assert (text, finding.passed) == ("*shrugs* Lawks. No idea, dearie.", True)


async def test_an_unfinished_answer_is_withheld():
    assert not (await take("Lawks,", truncated=True)).finding.passed


def test_prompts_keep_the_judges_prefix_and_are_read_in_short_steps():
    request = prompt.raw_request(brief(), 1)
    steps = [step.prompt for step in prompt.readings(request, PREFIX)]
    ends = [len(PREFIX), *map(len, steps), len(request.prompt)]
    assert all(request.prompt.startswith(step) and step.startswith(PREFIX) for step in steps)
    assert max(b - a for a, b in zip(ends, ends[1:], strict=False)) < 2 * prompt.READ_AT_ONCE  # noqa: RUF007
    assert len(prompt.readings(prompt.raw_request(brief(REFUSAL), 1), request.prompt)) <= 1


def test_a_mannerism_is_not_repeated_straight_away():
    bank, texts = Bank(), [f"*sniffs* {PRICE}", f"*sniffs* Lawks. {PRICE}", f"Well. {PRICE}"]
    picks = [bank.fresh(brief(), texts) for _ in range(8)]
    assert picks[:3] == [texts[0], texts[2], None]
    assert texts[0] in picks[3:]


async def test_look_ups_are_few_and_find_only_open_knowledge():
    informed = replace(brief(), knowledge=(("weather", "It always rains on Sundays."),))
    asked = [("recall", "the Weather"), ("recall", "word"), ("give", "sword"), ("recall", "more")]
    requests = []

    async def ask(request):
        name, subject = asked[len(requests)]
        requests.append(request)
        call = ToolCall(name=name, arguments={"subject": subject})
        return Completion(text="Lawks! [line] It always rains on Sundays.", tool_calls=(call,))

    text, finding = await narrate(informed, canon(), ask, 0, tools=True)
    results = [message.content for message in requests[-1].messages if message.role == "tool"]
    assert results == ["It always rains on Sundays.", NOTHING_KNOWN, NOTHING_KNOWN]
    assert len(requests) == MOST_LOOK_UPS + 1
    assert (text, finding.passed) == (f"Lawks! {PRICE} It always rains on Sundays.", True)


def test_lines_voiced_ahead_leave_out_what_is_gated_or_scripted():
    usual, gated = (" ".join(briefing.repertoire(canon(), "trader", gated=g)) for g in (0, 1))
    assert REFUSAL in usual
    assert "trapdoor" not in usual
    assert "trapdoor" in gated
    assert "moonwort" not in gated
    assert not briefing.repertoire(canon(), "porter", gated=True)


def requests_of(play, player, line, topic):
    """Everything that a narrator could be sent or could look up for one turn."""
    turn = player.type(f"say to mab {line}").turn
    verdict = play.answer(turn, tone="NEUTRAL", topics={topic: 1.0}).decided.verdict
    scene = briefing.scene_of(play.game, turn, verdict)
    if (told := briefing.brief_for(scene, canon(), turn, verdict)) is None:
        return ""
    told = replace(told, knowledge=briefing.open_knowledge(scene, canon()))
    return f"{prompt.raw_request(told, 0)} {prompt.chat_request(told, 0)} {told.knowledge}".lower()


LINES = st.sampled_from(["what is the word", "is it MOONWORT", "moon wort?", "garden", "hello"])
TOPICS = st.sampled_from(["trader.word", "trader.garden", "trader.price", "trader.weather"])


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(["Ann", "Bob"]), LINES, TOPICS), min_size=1, max_size=6))
def test_no_secret_reaches_a_request_and_gated_lore_only_that_of_whoever_earned_it(talk):
    play = Play(SHOP)
    players = {name: play.join(name) for name in ("Ann", "Bob")}
    for line in ("north", "search", "get tongs", "say to hob work", "give tongs to hob"):
        players["Ann"](line, tone="NEUTRAL", topics={"tongs:offer": 1.0})
    players["Ann"]("say to hob done", tone="NEUTRAL")
    players["Ann"]("south")
    assert "moonwort" in players["Ann"](
        "say to mab word", tone="NEUTRAL", topics={"trader.word": 1}
    )
    assert "trapdoor" in requests_of(play, players["Ann"], "price", "trader.price")
    for name, line, topic in talk:
        sent = requests_of(play, players[name], line, topic)
        assert "moonwort" not in sent.replace(" ", "")
        assert name == "Ann" or (sent and "trapdoor" not in sent)
