"""Which gestures are only manner.

A gesture is built from listed verbs, so it can't hand over, open, strike or leave; and from listed
words and the speaker's own props, so it can't bring in a person, an item, a number or a way.
"""

from itertools import pairwise

from npcs.voice.brief import Mood, Speaker
from world.names import words_of


def _listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PLAIN = _listed("""
    adjusts bites blinks blows breathes brushes checks chews clasps clears clicks clutches
    considers coughs crosses cups dabs draws drums dusts examines exhales eyes fiddles fidgets
    fingers flexes flicks folds fumbles furrows gazes gestures glances grips grunts hesitates
    hitches holds hums inhales inspects leans licks lifts looks lowers mops mumbles murmurs mutters
    narrows pats pauses peers picks pinches plucks pokes polishes ponders presses puffs pulls
    purses pushes puts raises regards rests rocks rolls rubs scratches sets shifts shuffles sighs
    sips smooths sneezes sniffs spreads squares squints stands stares steeples stirs stops
    straightens stretches strokes studies sucks swallows takes taps thinks tightens tilts touches
    trims tucks tugs turns twiddles twirls twists twitches wags waits watches waves whistles wipes
    wrinkles yawns
""")
_WARM = _listed("""
    beams blushes bows brightens chuckles claps giggles grins laughs nods smiles smirks softens
    winks warmly kindly happily cheerfully smile grin wink nod laugh chuckle twinkle broadly
""")
_DOUBTFUL = _listed("frowns shakes shrugs winces grimaces puzzled blankly frown shrug")
_COLD = _listed("""
    bristles clenches glares glowers growls huffs scowls slams snaps snorts stamps stiffens tuts
    angrily coldly sternly impatiently
""")
_BY_MOOD = {
    Mood.CALM: _listed("frowns frown"),
    Mood.CHATTY: _WARM | {"shrugs"},
    Mood.PLEASED: _WARM,
    Mood.UNSURE: _DOUBTFUL,
    Mood.FIRM: _DOUBTFUL | {"stiffens", "sternly", "tuts"},
    Mood.ANNOYED: _DOUBTFUL | _COLD,
}
MOODY = _WARM | _DOUBTFUL | _COLD
_DETAIL = _listed("""
    a an the and then with at on in into over under up down back forward forwards aside around
    about away out off of from to towards toward against together across along behind one both
    again once as while closer close little bit moment slight small deep long quick hard harder
    slowly quickly gently softly quietly slightly briefly deeply thoughtfully absently carefully
    sharply firmly briskly nervously closely intently heavily wearily loudly dramatically
    arm arms back breath brow brows cheek cheeks chest chin ear ears elbow elbows eye eyes eyebrow
    eyebrows face feet finger fingers fist fists foot forehead hair hand hands head heels hip hips
    jaw knuckles lip lips mouth nails neck nose palm palms shoulder shoulders teeth temple temples
    throat thumb thumbs toes tongue voice weight look sigh gaze glance pause thought side sweat
    apron cap cloth coat collar cuff cuffs handkerchief hat rag sleeve sleeves dust air ground floor
    sky work distance
""")
DEEDS = _listed("""
    gives hands offers passes tosses throws drops slides opens unlocks unbars leaves walks runs
    goes dies attacks stabs kills hits punches heals pays sells arrests beckons steps shows reveals
""")
"""Verbs that would be an act in the game."""
NEVER = DEEDS | _listed("""
    no not never nothing nobody is are was were has have had will would can could may who which that
    it its he she they him his her hers them their i me my you your yours for by but or if
    north south east west door gate key coin coins gold silver purse guard guards dead blood
    two three four five six seven eight nine ten twenty thirty hundred
""")
"""Words that don't become a speaker's props, though their description uses them."""
_OWN = {"he": {"his", "himself"}, "she": {"her", "herself"}, "they": {"their", "themselves"}}
_LOOKING = _listed("at towards toward eyes regards studies watches considers")
_HANDING = (("holds", "out"), ("takes", "out"), ("draws", "out"), ("pulls", "out"))


def is_their_own(gesture: str, speaker: Speaker, mood: Mood) -> bool:
    """Whether their builder wrote it for this mood."""
    words = words_of(gesture)
    return any(mood is when and words == words_of(text) for when, text in speaker.gestures)


def is_a_deed(gesture: str) -> bool:
    words = words_of(gesture)
    verbs = {word for before, word in pairwise(["and", *words]) if before == "and"}
    return bool(verbs & DEEDS) or any(verb in verbs and out in words for verb, out in _HANDING)


def out_of_mood(gesture: str, speaker: Speaker, mood: Mood) -> bool:
    """Whether it shows another feeling than the verdict's: a nod with a refusal."""
    words = words_of(gesture)
    barred = {Mood.PLEASED, Mood.ANNOYED} - {mood, Mood.PLEASED if mood is Mood.CHATTY else mood}
    meant_for = {when for when, text in speaker.gestures if words_of(text) == words}
    return bool(meant_for and meant_for <= barred) or bool(set(words) & MOODY - _BY_MOOD[mood])


def strange_word(gesture: str, speaker: Speaker) -> str | None:
    """The first word that makes it more than manner."""
    words = words_of(gesture)
    verbs = _PLAIN | MOODY | {word for _, text in speaker.gestures for word in words_of(text)[:1]}
    if not words or words[0] not in verbs - DEEDS or not words[0].endswith("s"):
        return words[0] if words else gesture
    known = verbs - DEEDS | _DETAIL | speaker.props | _OWN[speaker.pronoun]
    for before, word in pairwise(words):
        if word not in known and not (word == "you" and before in _LOOKING):
            return word
    return None
