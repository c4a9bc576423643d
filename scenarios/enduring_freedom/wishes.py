"""The `wishes` of a file: goals, orders and bans, each as a mapping or as a short phrase."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...model.enduring_freedom import orders
from ...model.enduring_freedom.components import CONTINGENTS
from ...model.engine.game import Goal, Scenario
from ...model.engine.wishes import Ban, Wish
from ...model.logic.terms import TRUE, if_
from ...model.rulebook.messages import listed
from ...model.rulebook.symbols import NAME, NOW, UNIT
from ...model.rulebook.user_rules import PlainCensus
from ..schema.names import Names, key
from ..schema.turns import Calendar
from ..text.errors import InputError, Mistake, quoted
from ..text.source import Entries, Items, Node, Text, at, mistake, spot_of, to_data
from ..text.syntax import parse

if TYPE_CHECKING:
    from .reader import Reader

EXAMPLES = ("hold Kabul", "keep the Rangers out of Kabul", "buy nothing from NATO", "jihad 5")
MAX_WISHES = 12

_HOW_SURE = r"(?:,? (?:with |at )?(?P<chance>[0-9.]+ ?%))?(?:,? (?:by|on|in) turn (?P<by>[0-9]+))?"
_PHRASES = (
    rf"(?:hold|take) (?P<hold>.+?){_HOW_SURE}",
    rf"jihad (?:level )?(?:at most |down to |to )?(?P<jihad>[0-9]+)(?: or less)?{_HOW_SURE}",
    r"(?:keep|leave) (?:the )?(?P<keep>.+?) (?:out of it|out|back|alone)",
    r"keep (?:the )?(?P<keep>.+?) (?:out of|away from) (?P<out_of>.+)",
    r"(?:keep|stay) (?P<keep>)out of (?P<out_of>.+)",
    r"buy (?:nothing from (?:the )?|no )(?P<buy_no>.+)",
    r"buy nothing(?P<buy_no>)",
)
"""The name of each group is the key that it stands for."""
_ALL = "all"
_BANS = {"keep": ("keep", "out_of"), "buy_no": ("buy_no",)}
_LASTING = ("hold", "jihad", *_BANS)
_GOALS = ("ground", "clear", "hold", "jihad", "want", "each", "strength")
_ASSETS = {"drones": "drone", "drone": "drone", "ISR": "isr", "IW": "iw"}
_ALLIES = "Northern Alliance"


def _as_a_mapping(written: Node) -> Entries:
    """A wish with its keys, whether it has them or is a phrase. Raises `InputError` if it is neither."""
    spot, node = spot_of(written), written
    if isinstance(written, Text) and len(words := " ".join(written.split()).removesuffix(".")) < 2000:
        if ":" in words:
            node = _at(_parsed(words, written), written)
        elif found := next(filter(None, (re.fullmatch(one, words, re.IGNORECASE) for one in _PHRASES)), None):
            given = ((name, text or _ALL) for name, text in found.groupdict().items() if text is not None)
            node = at(Entries({at(Text(name), spot): at(Text(text), spot) for name, text in given}), spot)
    if not isinstance(node, Entries) or not node:
        advice = f"Write one such as {listed(map(quoted, EXAMPLES), 'or')}; or a goal or an order, in braces."
        raise InputError(
            mistake(written, f"{quoted(written) if isinstance(written, Text) else 'This'} is no wish. {advice}")
        )
    return node


def _last_turn(wish: Mapping[str, Any], made_in: int) -> int | None:
    """The last game turn that a wish is for; None for one that stands to the end."""
    stated = str(wish.get("by") or wish.get("turn") or "").strip()
    if stated.isdecimal() and len(stated) < 9:
        return int(stated)
    return None if stated or not wish.keys().isdisjoint(_LASTING) else made_in


def _dated(wish: Wish, keys: Entries, written: Node, now: int) -> Wish:
    return replace(wish, last_turn=_last_turn(keys, now), written=to_data(written), keys=to_data(keys))


class WishesReader:
    """Wished goals and orders are read along with the file's own, and are then taken out of the scenario again."""

    def __init__(self, tree: Entries, mistakes: list[Mistake]) -> None:
        self._mistakes, self._wishes = mistakes, list[tuple[Entries, Node]]()
        written = tree["wishes"] if isinstance(tree["wishes"], Items) else [tree["wishes"]]
        if len(written) > MAX_WISHES:
            raise InputError(mistake(tree["wishes"], f"There can be up to {MAX_WISHES} wishes."))
        for one in written:
            try:
                self._wishes.append((_as_a_mapping(one), one))
            except InputError as error:
                mistakes += error.mistakes
        position = tree.get("position")
        now = _last_turn({"turn": position.get("turn")} if isinstance(position, Entries) else {}, 1) or 1
        self._wishes = [one for one in self._wishes if (_last_turn(one[0], now) or now) >= now]
        self.tree = at(Entries({name: one for name, one in tree.items() if name != "wishes"}), tree.spot)
        """The file, with the wished goals and orders after its own."""
        for section in ("goals", "orders"):
            own, more = tree.get(section) or Items(), [one for one, _ in self._wishes if _section(one) == section]
            if more and isinstance(own, Items):
                self.tree[section] = both = at(Items([*own, *more]), own.spot)
                both.lines = [spot_of(one).line for one in both]

    def taken_out(self, scenario: Scenario, reader: Reader) -> Scenario:
        """The scenario that was read from `tree`, with its wishes apart."""
        sections = [_section(one) for one, _ in self._wishes]
        bans = {at: self._banning(at, one, reader) for at, (one, _) in enumerate(self._wishes) if not sections[at]}
        if self._mistakes:
            return scenario
        goals, given, wishes = list(scenario.goals), list(scenario.orders), list[Wish]()
        for index, section in reversed(list(enumerate(sections))):
            if section == "goals":
                goal = goals.pop()
                wishes.append(Wish(goal.text, goal=replace(goal, turn=goal.turn or None)))
            elif section == "orders":
                order = given.pop()
                wishes.append(Wish(scenario.game.describe(order, None), order=order))
            else:
                wishes.append(bans[index])
        dated = (
            _dated(one, *as_read, scenario.board.turn) for one, as_read in zip(wishes[::-1], self._wishes, strict=True)
        )
        turns = Calendar.span(given, goals)
        return replace(scenario, goals=tuple(goals), orders=tuple(given), turns=turns, wishes=tuple(dated))

    def _banning(self, index: int, written: Entries, reader: Reader) -> Wish:
        verb, rule = next(one for one in _BANS if one in written), f"wish {index + 1}"
        for name, value in written.items():
            if name not in _BANS[verb] or not isinstance(value, Text):
                forms = "{keep: WHO}, {keep: WHO, out_of: PLACE} or {buy_no: WHO}, with one name for each"
                self._mistakes.append(mistake(written, f"This wish needs the form {forms}."))
                return Wish("")
        who = written[verb]
        assert isinstance(who, Text)
        if verb == "buy_no" and (asset := Names("", [], names=_ASSETS).get(who)):
            kinds = tuple(one for one in orders.FORMS if one.arguments.get("asset") == _ASSETS[asset])
            return _wish(Ban(rule, f"buy no {asset}", kinds))
        name, units = self._who(who, reader)
        if verb == "buy_no":
            return _wish(_buying(rule, name, units))
        place = reader.place(where) if isinstance(where := written.get("out_of"), Text) else None
        kinds = tuple(one for one in orders.FORMS if (one.names_unit or units is None) and (one.aimed or not place))
        text = f"keep {'' if units is None and place else f'{name} '}out of {place or 'it'}"
        there = [unit for unit, now in reader.position.places.items() if now == place and unit in (units or [unit])]
        return _wish(Ban(rule, text, kinds, units, place), _leaving(there, place) if there and place else None)

    def _who(self, written: Text, reader: Reader) -> tuple[str, tuple[str, ...] | None]:
        """A unit, a set of like counters, a contingent or a type; with its units, or None for all."""
        if key(written) == _ALL:
            return "all", None
        units = reader.components.units
        groups: dict[str, list[str]] = {one: [] for one in CONTINGENTS}
        for name, unit in units.items():
            line, _, number = name.rpartition(" ")
            for group in {name, line if number.isdecimal() and line else name, unit.contingent, unit.type}:
                groups.setdefault(str(group), []).append(name)
        spellings = {"aircraft": "air", "special forces": "sof", "NA": _ALLIES, "Iran": "Iranian", "USA": "US"}
        # Where a counter and a type have one name, the counter is meant.
        names = Names("unit, contingent or type", self._mistakes, spellings, sorted(groups, key=str.islower)[::-1])
        found = (
            reader.units.get(written)
            or names.get(written)
            or names.get(written.removesuffix("s"))
            or names.find(written)
        )
        if found and not groups[found] and found != _ALLIES:
            self._mistakes.append(mistake(written, f"There is no {found} unit among the components."))
        return found if found and not found.islower() else str(written), tuple(groups.get(found or "", ()))


def _section(wish: Mapping[str, Any]) -> str:
    """Where the file would have it; nothing for a ban."""
    if not wish.keys().isdisjoint(_BANS):
        return ""
    return "orders" if wish.keys().isdisjoint(_GOALS) else "goals"


def _parsed(words: str, written: Text) -> Node:
    mistakes: list[Mistake] = []
    try:
        node = parse(words if words.startswith("{") else f"{{{words}}}", "", mistakes)
    except InputError as error:
        mistakes += error.mistakes
    if mistakes:
        raise InputError(*(mistake(written, one.message) for one in mistakes))
    return node


def _at(node: Node, written: Text) -> Node:
    """What was parsed from a text, marked as written where that is."""
    if isinstance(node, Entries):
        return at(
            Entries({at(Text(name), written.spot): _at(one, written) for name, one in node.items()}), written.spot
        )
    if isinstance(node, Items):
        return at(Items(_at(one, written) for one in node), written.spot)
    return node and at(node, written.spot)


def _wish(ban: Ban, goal: Goal | None = None) -> Wish:
    return Wish(ban.text, goal=goal, ban=ban)


def _buying(rule: str, name: str, units: tuple[str, ...] | None) -> Ban:
    """11: the Northern Alliance is recruited, and all others are mobilized."""
    if units is None:
        assets = (one for one in orders.FORMS if "asset" in one.arguments)
        return Ban(rule, "buy nothing", (orders.MOBILIZE, orders.RECRUIT, *assets))
    text = f"buy nothing from {name}" if name in CONTINGENTS else f"buy no {name}"
    return Ban(rule, text, (orders.RECRUIT,)) if name == _ALLIES else Ban(rule, text, (orders.MOBILIZE,), units)


def _leaving(units: Sequence[str], place: str) -> Goal:
    """Those that are there already must go."""
    left = PlainCensus("units", if_(NAME(UNIT).is_(*units), 1, 0))(place, NOW)
    return Goal(f"{listed(units)} out of {place}", place, if_(left <= 0, 1, 0), 1, TRUE)
