"""The `rulings` and `house_rules` of a file, for any game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from ...model.engine.game import Game
from ...model.logic.terms import TRUE, Term
from ...model.rulebook.clauses import Clause, Statement, Strength, falls_under
from ...model.rulebook.orders import Kind, Order
from ...model.rulebook.symbols import roles_in
from ..schema.fields import Name, NameList, Prose, Section
from ..schema.names import Names, key
from ..schema.validate import Unread
from ..text.errors import Mistake, note, quoted, suggestion
from ..text.source import mistake
from .conditions import ConditionError, Word, parse_condition

AS_WRITTEN = "as-written"


def _read_rulings(value: object) -> object:
    if isinstance(value, str) and key(value) != key(AS_WRITTEN):
        raise ValueError(f"needs `{AS_WRITTEN}`, or `NAME: CHOICE` pairs.")
    return None if isinstance(value, str) else value


Rulings = Annotated[
    dict[Name, Name] | None,
    BeforeValidator(_read_rulings),
    WithJsonSchema({"anyOf": [{"const": AS_WRITTEN}, {"type": "object", "additionalProperties": {"type": "string"}}]}),
]


class HouseRule(Section):
    """A rule of your own, which forbids or permits one kind of move."""

    id: Name
    forbid: Name | None = None
    permit: Name | None = None
    when: Prose | None = None
    overrides: NameList = []

    @classmethod
    def _blank(cls, name: str) -> object:
        """Taken as not stated, a blank `when` would make the rule hold always."""
        return "" if name == "when" else None


def read_rulings(game: Game, written: Mapping[str, str] | None, mistakes: list[Mistake]) -> dict[str, str] | None:
    """The choice for each ruling that the file names; None for the book as written."""
    if written is None:
        return None
    rulings = {ruling.name: ruling for ruling in game.rulings}
    names = Names("ruling", mistakes, names=rulings)
    names.distinct(written)
    chosen = {}
    for word, choice in written.items():
        if name := names.find(word):
            picked = Names(f"choice for {name}", mistakes, names=rulings[name].choices).find(choice)
            chosen[name] = picked or rulings[name].default
    return chosen


def read_house_rules(
    game: Game, written: Sequence[HouseRule], words: Mapping[str, Word], mistakes: list[Mistake], unread: Unread
) -> tuple[Statement, ...]:
    """The clause for each house rule. `words` are what its condition can name."""
    Names("house rule", mistakes).distinct(rule.id for rule in written)
    numbers = [*dict.fromkeys(statement.rule for statement in game.statements), *(rule.id for rule in written)]
    if not unread.covers("house_rules", "forbid") and not unread.covers("house_rules", "permit"):
        idle = (rule.id for rule in written if not rule.forbid and not rule.permit)
        mistakes += [mistake(name, f"House rule {name} needs either `forbid:` or `permit:`.") for name in idle]
    clauses = (_clause(game, rule, words, numbers, mistakes) for rule in written)
    return tuple(clause for clause in clauses if clause)


def _clause(
    game: Game, rule: HouseRule, words: Mapping[str, Word], numbers: list[str], mistakes: list[Mistake]
) -> Clause | None:
    def complain(where: str, message: str) -> None:
        note(mistakes, mistake(where, f"House rule {rule.id}{message}"))

    if not rule.id[0].isalpha() or "(" in rule.id:
        complain(
            rule.id, " could be taken for a printed rule. Start its id with a letter, as in H1, and use no bracket."
        )
    if rule.forbid and rule.overrides and not rule.permit:
        complain(rule.id, " forbids, and only a `permit` can have `overrides`.")
    for number in rule.overrides:
        if not any(falls_under(known, number) for known in numbers):
            hint = suggestion(number, numbers, f"`staffwork rules {game.name}` lists them.")
            complain(number, f" overrides {quoted(number)}, which is not an encoded rule. {hint}")
    condition: Term = TRUE
    if rule.when is not None:
        try:
            condition = parse_condition(rule.when, words)
        except ConditionError as error:
            complain(rule.when or rule.id, f", `when`, {error}")
    verb = rule.forbid or rule.permit
    if rule.forbid and rule.permit:
        complain(rule.id, " has both `forbid:` and `permit:`. Make it two rules.")
    kinds: dict[str, list[Kind]] = {}
    for kind in (kind for kind in game.kinds if kind.moves or (kind.singly and kind.aimed)):
        kinds.setdefault(next(iter(game.spell(Order(kind, "", ("",))))), []).append(kind)
    if not verb or not (name := Names("move", mistakes, names=kinds).find(verb)):
        return None
    roles = {role.name for role in roles_in(condition)}
    for role, has in (
        ("unit", kinds[name][0].names_unit),
        ("origin", kinds[name][0].names_unit or kinds[name][0].sets_out),
    ):
        if role in roles and not has:
            complain(rule.when or rule.id, f" speaks of `{role}.`, and a `{name}` order has none.")
    who = f"{{unit}} cannot {name} to" if kinds[name][0].names_unit else f"No `{name}` order can go to"
    when = f" when {' '.join(rule.when.split())}" if rule.when else ""
    literal = when.replace("{", "{{").replace("}", "}}")
    return Clause(
        rule=str(rule.id),
        text=f"House rule: {'forbid' if rule.forbid else 'permit'} {name}{when}.",
        strength=Strength.BAN if rule.forbid else Strength.GUARANTEE,
        kinds=tuple(kinds[name]),
        holds=lambda length: condition,
        says=f"{who} {{target}}: a house rule forbids it{literal}",
        overrides=tuple(map(str, rule.overrides)),
    )
