"""Voicing a line while nobody is waiting for it."""

import zlib

from npcs.models.completion import Completion, CompletionRequest
from npcs.models.scheduler import Priority, Scheduler
from npcs.voice import prompt
from npcs.voice.brief import Brief
from npcs.voice.canon import Canon
from npcs.voice.narrator import Take, narrate


async def voice_ahead(scheduler: Scheduler, brief: Brief, canon: Canon, attempt: int) -> Take:
    """The same attempt at the same line has the same seed. Raises `ModelError`."""

    async def ask(request: CompletionRequest) -> Completion:
        if (cached := _judges_cache(scheduler)) is not None:
            for reading in prompt.readings(request, cached):
                await scheduler.complete(reading, priority=Priority.IDLE)
        return await scheduler.complete(request, priority=Priority.IDLE)

    seed = zlib.crc32(f"{attempt} {brief.speaker.id} {brief.line}".encode()) >> 1
    return await narrate(brief, canon, ask, seed)


def has_own_model(scheduler: Scheduler) -> bool:
    """Whether voices go to a model that does no judging."""
    return any(lane.present and not lane.backend.judges for lane in scheduler.lanes)


def _judges_cache(scheduler: Scheduler) -> str | None:
    """What the judge's model has read, if it is the one that will voice."""
    lanes = [] if has_own_model(scheduler) else scheduler.lanes
    local = (lane.backend for lane in lanes if lane.present and not lane.backend.pooled)
    return next((backend.cached for backend in local), None)
