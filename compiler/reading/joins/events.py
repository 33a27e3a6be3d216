"""Joins that make events, and the abilities that answer them."""

from __future__ import annotations

import re
from textwrap import dedent

from ..meanings import INDENT, Meaning, block
from .common import APPLIES, COUNTS, FROM, LEFT_OUT, OBJECT, OWN, PART_OF, join, tag_after
from .steps import opening_paid

_YOURS_IN_PLAY = r"\(a ([^()]*) in (?:\$own\[\w+\]|\(your \w+\)|your \w+)\$maybe\[in_play\]"


@join
def as_event(deed: Meaning) -> Meaning | None:
    """What is left unsaid in an event may be anything."""
    source = re.sub(r" \$(anywhere|in_event|maybe\[unnumbered\])|\$general ", "", deed.source)
    if "\n" in source or "$amount[" in source or "$maybe[own]" in source or not source.startswith("$who "):
        return None
    return Meaning(re.sub(r"\$bare\[(\w+)\]", r"\1", LEFT_OUT.sub("", source.removeprefix("$who "))))


@join
def done_by(who: Meaning, event: Meaning) -> Meaning | None:
    """In another player's event, what is "their own" could be theirs or yours."""
    if who.source == "you":
        return Meaning(f"you {event.source}")
    if OWN.search(event.source) or "$maybe[your]" in event.source:
        return None
    return Meaning(f"{who.source} {event.source.replace('$theirs', '')}")


@join
def of_yours(event: Meaning) -> Meaning:
    """ "One's own" pieces and cards in play are those of the card's owner. A hand or a pile is left in doubt."""
    return Meaning(re.sub(r"(?<!\()\$own\[([^\]]*)\]", r"your \1", event.source))


@join
def in_course_of(event: Meaning) -> Meaning | None:
    """It notes where the rules ask for no payment, since a discount there must be meant for something else."""
    found = re.fullmatch(r"(\w+)( \(a card\))?", event.source)
    is_free = not any(tag.startswith("pay ") for tag in event.tags)
    return found and Meaning(f"$during[{found[1]}]{'$maybe[free]' if is_free else ''}")


@join
def within(event: Meaning, during: Meaning) -> Meaning:
    """ "Losing a war in a war" says no more than "losing a war"."""
    is_implied = during.source.startswith(f"$during[{tag_after(PART_OF, event.tags)}]")
    return Meaning(event.source if is_implied else f"{event.source} {during.source}")


@join
def flag_set(deed: Meaning) -> Meaning | None:
    """ "When you pass", where that only changes state."""
    found = re.fullmatch(r"\$who set (\S+) to yes", deed.source)
    return found and Meaning(found[1])


@join
def arrival(event: Meaning) -> Meaning | None:
    """ "When you build this" is the moment that building applies."""
    moment = tag_after(APPLIES, event.tags)
    return Meaning(moment) if moment and re.fullmatch(r"\w+( this)?", event.source) else None


@join
def just_now(event: Meaning) -> Meaning | None:
    """ "The player who lost" is one who did so in the very war that is going on."""
    whole = tag_after(PART_OF, event.tags)
    return Meaning(f"who {event.source} this {whole}") if whole else None


@join
def during_event(event: Meaning) -> Meaning | None:
    return Meaning(f"$during[{event.source}]") if event.source.isidentifier() else None


@join
def either_event(first: Meaning, second: Meaning) -> Meaning | None:
    """In "buy or sell a red card", the card may belong to both."""
    if first.source.isidentifier() and not second.source.isidentifier():
        return None
    return Meaning(f"$any[{first.source} $or {second.source}]$")


@join
def sharing_object(verb: Meaning, event: Meaning) -> Meaning | None:
    """ "Win or lose a war"."""
    is_shared = (own := tag_after(OBJECT, verb.tags)) and own == tag_after(OBJECT, event.tags)
    return either_event(verb, event) if is_shared else None


@join
def set_in(phrase: Meaning, scene: Meaning) -> Meaning | None:
    """An event or a change, with a test of where it takes place, if it is one that has such a place."""
    words = re.findall(r"\w+", re.sub(r"\$if\[.*", "", phrase.source))
    return None if scene.tags.isdisjoint(words) else guarded(Meaning(f"$if[{scene.source}]"), phrase)


@join
def under(moment: Meaning, steps: Meaning) -> Meaning | None:
    """At the close of a game, cards of which no place is said are those that count then.

    "It" can be this card, if only goods have been spoken of before.
    """
    is_in_play = not moment.tags.isdisjoint(("automatic", "activated", "closing"))
    source = steps.source.replace("$with_this", "") if is_in_play else steps.source
    source = re.sub(r"\A((?:(?:\$who|you) (?:gain|pay|lose) [^(\n]*\n)*[^(\n]*)\$itself", r"\1", source)
    if "closing" in moment.tags and "$maybe[in_play]" in source:
        counts = tag_after(COUNTS, moment.tags)
        source = re.sub(_YOURS_IN_PLAY, rf"(a your {counts} \1", source) if counts else source
        if "$maybe[in_play]" in source:
            return None
    is_last = "closing" in moment.tags or moment.source == "after end_game"
    source = source.replace("$at_close", "") if is_last else source
    return Meaning(block(moment.source, source), moment.tags & {"fleeting"})


@join
def under_keyword(moment: Meaning, steps: Meaning) -> Meaning | None:
    """The same, of steps that were read with no regard to how the rules use that moment."""
    if "inflicted" in moment.tags:
        suffered = _as_suffered(steps.source)
        return under(moment, Meaning(suffered)) if suffered else None
    return under(moment, opening_paid(steps) if "activated" in moment.tags else steps)


def _as_suffered(source: str) -> str:
    """The rivals take these steps anyway, so "each rival" only says so again. Any other player is in doubt."""
    if found := re.fullmatch(r"each \(a rival\) (.*(?:\n .*)*)|for each \(a rival\):((?:\n .*)+)", source):
        steps = found[1] or re.sub(r"(?m)^( *)rival ", r"\1", dedent(found[2]).strip())
        steps = re.sub(r"\b(\w+) of rival\b", r"their \1", steps)
        return "" if re.search(r"rival|player|victim|\byour?\b", steps) else steps.replace("their ", "your ")
    return "" if re.search(r"rival|player|victim|\byou ", source) else source


@join
def retimed(moment: Meaning, ability: Meaning) -> Meaning | None:
    """An ability with its keyword after it. That must agree with whatever opened it."""
    head, _, body = ability.source.partition(":\n")
    is_same = head == moment.source or (head == "$untimed" and "arriving" in moment.tags)
    return Meaning(f"{moment.source}:\n{body}") if is_same else None


@join
def at_close(trigger: Meaning) -> Meaning | None:
    """ "1 VP / 3 gold" is a rate at the end of a game. Elsewhere it could be a choice."""
    is_last = trigger.source.startswith("after end_game") and "$at_close" in trigger.source
    return Meaning(trigger.source.replace("$at_close", "")) if is_last else None


@join
def from_anywhere(trigger: Meaning) -> Meaning:
    """A card is not in play when it is bought, so a trigger on that must work from where it lies."""
    is_elsewhere = "defined" in trigger.tags and tag_after(FROM, trigger.tags)
    is_own = re.match(r"after you \w+ this\b", trigger.source)
    return Meaning(f"from anywhere, {trigger.source}" if is_own and is_elsewhere else trigger.source)


@join
def calling_off(event: Meaning, offer: Meaning, same: Meaning) -> Meaning | None:
    """ "If you would attack, you may… If you do, you do not attack"."""
    is_same = event.source.split()[1] == same.source.split()[0]
    return Meaning(block(f"instead of {event.source}", offer.source)) if is_same else None


@join
def within_offer(head: Meaning, offer: Meaning, last: Meaning) -> Meaning | None:
    is_offer = offer.source.startswith(("$who may:", "you may:"))
    return Meaning(block(head.source, f"{offer.source}\n{INDENT}{last.source}")) if is_offer else None


@join
def as_offer(during: Meaning, steps: Meaning) -> Meaning:
    return Meaning(block(re.sub(r"\$during\[(\w+)\]", r"offer in \1", during.source), steps.source))


@join
def for_each_event(trigger: Meaning) -> Meaning | None:
    """ "After you build or trade" is two triggers."""
    if not (found := re.match(r"[^\n]*?(\$any\[([^\n]*)\]\$)", trigger.source)):
        return None
    return Meaning("\n".join(trigger.source.replace(found[1], one, 1) for one in found[2].split(" $or ")))


@join
def guarded(guard: Meaning, ability: Meaning) -> Meaning:
    """`guard` goes on the first line, or on each of several modifiers."""
    lines = (
        f"{line.removesuffix(':')} {guard.source}{':' if line.endswith(':') else ''}"
        for line in ability.source.split("\n")
    )
    typed = ability.source.split("\n")
    return Meaning("\n".join(old if old[0] == " " else new for old, new in zip(typed, lines, strict=True)))


@join
def abilities(earlier: Meaning, last: Meaning) -> Meaning | None:
    """A card has each moment once, so a step that would repeat one goes on from the one before."""
    head = last.source.partition("\n")[0]
    if "untimed" in last.tags and head in earlier.source.split("\n"):
        return None
    # Straight after an offer, "when you discard" may well be about that offer alone.
    answered = re.match(r"after you (\w+)", head)
    if answered and re.search(rf"\bmay:\n *\$who {answered[1]}\b.*\Z", earlier.source):
        return None
    return Meaning(f"{earlier.source}\n{last.source}")


@join
def abilities_abreast(earlier: Meaning, last: Meaning) -> Meaning | None:
    """In one sentence, a condition, a limit or a period in the first could be meant for the second too."""
    is_framed = re.search(
        r"(?m)^ *(once per|this \w+:|until |for the rest|during your)|^\$untimed:\n +if ", earlier.source
    )
    return None if is_framed else abilities(earlier, last)


@join
def echoed(earlier: Meaning, who: Meaning, steps: Meaning) -> Meaning | None:
    """ "When a rival does" has the event of the trigger before."""
    head = [line for line in earlier.source.split("\n") if line[0] != " "][-1]
    found = re.fullmatch(r"after (you|rival) ([^$]*):", head)
    if not found or {found[1], who.source} != {"you", "rival"} or re.search(r"\bmay\b", earlier.source):
        return None
    return Meaning(f"{earlier.source}\n{block(f'after {who.source} {found[2]}', steps.source)}")


@join
def rewarded(event: Meaning, steps: Meaning) -> Meaning | None:
    """ "Building a town earns you 3 VP". If the action gives VP anyway, that could be all that it is to give."""
    given = {tag.split()[1] for tag in event.tags if tag.startswith("gain ")}
    is_given = "unsure" not in event.tags and given & set(re.findall(r"\w+", steps.source))
    if is_given or (arrival(event) and event.source.endswith(" this")):
        return None
    return Meaning(block(f"after you {event.source}", steps.source))


@join
def staged(zone: Meaning, card: Meaning) -> Meaning | None:
    """ "When you play a red card", where playing takes no argument but lays the card in that zone."""
    is_any = re.fullmatch(r"\(a card( \$\w+(\[\w+\])?)*\)", card.source)
    place = OWN.sub(r"your \1", zone.source)
    return None if is_any else Meaning(f"$who move {card.source} to {place}$maybe[your]")


@join
def other_than_arrival(event: Meaning) -> Meaning | None:
    return None if arrival(event) else event


@join
def same_action(its_object: Meaning, verb: Meaning) -> Meaning | None:
    """ "Each war you win"."""
    return verb if verb.source == its_object.source else None
