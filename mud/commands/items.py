"""Carrying things, and handing them over."""

import re

from mud.commands import targets
from mud.commands.registry import Call, UsageError, command
from mud.text import views
from mud.text.audience import coins
from mud.text.message import Message, line
from npcs.exact import read_amount
from npcs.hearing import Addressee
from world import belongings
from world.errors import RefusedError
from world.names import best_match


@command("inventory", "i", "inv", group="Things")
def inventory(call: Call) -> None:
    """inventory

    See what you are carrying.
    """
    me = call.character
    carried = views.stacks(call.game, me.items, "examine") or line("nothing")
    call.reply(
        Message(
            (line("You carry ", *carried, "."), line("Your purse holds ", coins(me.coins), "."))
        )
    )


@command("get", "take", "pick", "grab", group="Things")
def get(call: Call) -> None:
    """get ITEM, or get all

    Pick something up.
    """
    game, me = call.game, call.character
    typed = call.required().lower().removeprefix("up ").removesuffix(" up")
    here = [*belongings.finds(game, me), *game.floor(me.room)]
    if typed == "all" and here:
        for item in here:
            belongings.get(game, me, item)
    elif found := targets.item_among(game, typed, here):
        belongings.get(game, me, found)
    else:
        features = game.world.rooms[me.room].features
        scenery = best_match(typed, {key: (key, *each.aliases) for key, each in features.items()})
        raise RefusedError("That stays where it is." if scenery else "You don't see that here.")


@command("drop", group="Things")
def drop(call: Call) -> None:
    """drop ITEM

    Put something down.
    """
    belongings.drop(call.game, call.character, targets.carried(call, call.required()))


@command("give", "hand", "pay", "offer", group="Things")
def give(call: Call) -> None:
    """give ITEM to NAME, or give 5 coins to NAME

    Hand something over. An NPC takes only what they want; you keep the rest.
    """
    to, what = _receiver_and_gift(call)
    item, count = belongings.COINS, read_amount(what, call.character.coins)
    if not re.fullmatch(r"-?[\d,]+|.*\b(coins?|gold|money)", what.lower()) or (
        not count and targets.item_among(call.game, what, call.character.items)
    ):
        item, count = targets.carried(call, what), 1
    if to.npc:
        belongings.give_to_npc(call.game, call.character, to.npc, item, count)
    elif to.player:
        receiver = call.game.character(to.player)
        belongings.give_to_player(call.game, call.character, receiver, item, count)


def _receiver_and_gift(call: Call) -> tuple[Addressee, str]:
    args = call.required()
    if found := re.fullmatch(r"(.+) to (.+)", args, re.IGNORECASE):
        if person := targets.person_here(call, found[2]):
            return person, found[1].strip()
        raise RefusedError("There is nobody here by that name.")
    what, _, last = args.rpartition(" ")
    if what and (person := targets.person_here(call, last)):
        return person, what.strip()
    try:
        person, what = targets.person_then_text(call, args, exactly=True)
    except RefusedError:
        raise UsageError("To whom?") from None
    if not what:
        raise UsageError("Give what?")
    return person, what
