"""Further wordings of the questions that every world has. A topic with one gets them all."""

from functools import lru_cache

from npcs.judge import phrasing

_FAMILIES = (
    (
        "who are you", "what is your name", "what do they call you", "who am I talking to",
        "introduce yourself", "what is your job", "what do you do for a living", "and you are",
    ),
    (
        "do you have any work for me", "do you have any work", "any jobs going",
        "I am looking for work", "need a hand with anything", "can I be of service",
        "is there anything that needs doing", "how can I help you", "have you a task for me",
        "can I lend a hand", "are you hiring",
    ),
    (
        "do you have family", "do you have any family", "have you any relatives",
        "got any kin around here", "tell me about your family",
    ),
    (
        "what do you sell", "what are you selling", "what is for sale", "show me your wares",
        "what can I buy from you", "I would like to trade",
    ),
    ("heal me", "I am hurt", "I am injured", "can you heal my wounds", "I need a healer"),
)  # fmt: skip


@lru_cache(4096)
def widened(asks: tuple[str, ...]) -> tuple[str, ...]:
    own = {" ".join(phrasing.words(ask)) for ask in asks}
    more = (
        ask
        for family in _FAMILIES
        if any(ask.lower() in own for ask in family[:2])
        for ask in family
        if ask.lower() not in own
    )
    return (*asks, *more)
