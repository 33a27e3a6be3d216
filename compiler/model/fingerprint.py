"""A short code that changes when a rule's meaning does, and not when its layout or its variables' names do.

Designers store these codes as pins, so whatever changes the code of an unchanged rule breaks their games.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from hashlib import sha256

from . import kinds as k
from . import nodes as m
from .nouns import Design, Thing

# The text that is hashed for each node that a rule can hold. Only the names in braces are Python's, and follow a
# rename. All the rest is a stored format and must stay as it is, empty places and constants too. A new field needs a
# spelling that leaves the text unchanged for the rules that do not use it: `{name?}` is spelt only if it is set.
SPELLINGS: dict[type, str] = {
    m.Constant: "Constant({type},{value})",
    m.Setting: "Setting({type},{name},{value})",
    m.Named: "Named({type},{thing})",
    m.Ref: "Ref({variable})",
    m.You: "You({type})",
    m.ThisCard: "ThisCard({type})",
    m.Call: "Call({type},{signature},{subject},{arguments},)",
    m.Arithmetic: "Arithmetic({operator},{left},{right},,{type})",
    m.Compare: "Compare({operator},{left},{right},{type})",
    m.Logic: "Logic({operator},{parts},{type})",
    m.Not: "Not({operand},{type})",
    m.During: "During({action},{type})",
    m.Period: "Period({unit},{action},{whose}{or_round?}{more_turns?})",
    m.Happened: "Happened({type},{pattern},{period},{amount})",
    m.Cases: "Cases({type},{cases},{otherwise})",
    m.Selection: "Selection({variable},{filters})",
    m.Matches: "Matches({thing},{description},{type})",
    m.Measure: "Measure({type},{operator},{collection})",
    m.Total: "Total({operator},{amount},{over},,{type})",
    m.Per: "Per({amount},{size},{counted},,{type})",
    m.ScoreTable: "ScoreTable({amounts},{thresholds},{counted},{type})",
    m.Majority: "Majority({amounts},{subject},{among},{measure},{highest},{counts_none},{ties},{type})",
    m.Goods: "Goods({items},{type}{purpose?})",
    m.Pick: "Pick({quantity},{selection},{count},{chosen}{singly?})",
    m.Owned: "Owned({owner})",
    m.Rival: "Rival({of})",
    m.Within: "Within({container})",
    m.NextTo: "NextTo({neighbour})",
    m.Through: "Through({place})",
    m.Away: "Away({start},{way},{guide},{steps},{or_fewer})",
    m.InLine: "InLine({start},{way},{guide},{run},{end},{closed})",
    m.Amid: "Amid({first},{second})",
    m.Clockwise: "Clockwise({first})",
    m.Holding: "Holding({pieces},True,{tag})",
    m.Except: "Except({excluded})",
    m.Between: "Between({low},{high})",
    m.OfDesign: "OfDesign({design})",
    m.NamesOf: "NamesOf({cards})",
    m.Adjective: "Adjective({test})",
    m.Where: "Where({test})",
    m.Extreme: "Extreme({highest},{measure}{untied?})",
    m.Same: "Same({measure})",
    m.Do: "Do(,{call},{sealed}{drawn?})",
    m.Choose: "Choose(,{subject},{pick})",
    m.ChooseOne: "ChooseOne(,{subject},{options}{sealed?})",
    m.May: "May(,{subject},{head},{then},{orelse},{until_all_pass}{sealed?})",
    m.Try: "Try(,{body},{orelse})",
    m.If: "If(,{condition},{then},{orelse})",
    m.ForEach: "ForEach(,{selection},{body},{order},{key})",
    m.Repeat: "Repeat(,{bound},{body}{in_turns?})",
    m.Let: "Let(,{variable},{value}{again?})",
    m.Assign: "Assign(,{operator},{target},{value},{subject}{sealed?})",
    m.Require: "Require(,{condition})",
    m.Lasting: "Lasting(,{period},{abilities},{once})",
    m.Pattern: "Pattern({signature},{who},{actor},{variables},{tests},{resource})",
    m.Guard: "Guard({during},{condition})",
    m.Limit: "Limit(1,{period})",
    m.Origin: "Origin({zone})",
    m.Trigger: "Trigger(,{timing},{pattern},{guard},{body},{limit}{origin?})",
    m.Modifier: "Modifier(,{change},{pattern},{guard},{amount}{origin?})",
    m.Substitute: "Substitute(,{resource},{replaced},{guard})",
    m.Whenever: "Whenever(,{condition},{body},{limit})",
    m.Offer: "Offer(,{action},{guard},{body},{limit}{origin?})",
    m.Moment: "Moment(,{moment},{body})",
    m.Definition: "Definition({signature},{variables},{formula},{steps},{meanwhile},{source},{unwritten})",
    m.Rule: "Rule(,{name},{abilities},{unwritten})",
}
_FIELD = re.compile(r"\{(\w+)(\??)\}")


def fingerprint(part: object, quoted_settings: Collection[str] = ()) -> str:
    """A setting that the wording quotes by name follows by itself, so its value is left out."""
    variables: dict[m.Variable, int] = {}  # numbered in the order in which they are spelt

    def spell_field(node: m.Node, name: str, optional: str) -> str:
        value = getattr(node, name)
        return spell(value) if not optional else f",{name}={spell(value)}" if value else ""

    def spell(item: object) -> str:
        match item:
            case m.Setting(name=name) if name in quoted_settings:
                return name
            case m.Node():
                return _FIELD.sub(lambda field: spell_field(item, *field.groups()), SPELLINGS[type(item)])
            case tuple():
                return f"[{','.join(map(spell, item))}]"
            case m.Variable():
                return f"#{variables.setdefault(item, len(variables))}:{spell(item.type)}"
            case k.Many():
                return f"{'zone' if item.zone else 'many'} {item.kind.name}"
            case k.Signature() | k.Kind():
                return item.name
            case Thing() | Design():
                return item.id
            case str() | int() | None:
                return repr(item)
            case _:
                raise TypeError(f"no stored spelling for {item!r}")

    return sha256(spell(part).encode()).hexdigest()[:8]
