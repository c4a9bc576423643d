"""From a file of any game to a scenario: every name is looked up, and every mistake is noted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...model.engine.board import Board, DeclaredBoard
from ...model.engine.game import Goal, Scenario
from ...model.hexes import Grid, is_hex
from ...model.logic.terms import Atom, Range, Term, Texts, any_of
from ...model.rulebook.attributes import Links, Special, Values, changed
from ...model.rulebook.chapter import CommonFields
from ...model.rulebook.clauses import Statement
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import LARGEST, NAME, OTHER, PLACE, UNIT, Role
from ..language.rulings import read_rulings
from ..language.syntax import texts_in
from ..language.vocabulary import Link, Vocabulary, Word
from ..language.written import EachGoal, Rule, WantGoal
from ..text.errors import Mistake, suggestion
from ..text.source import Entries, Node
from .fields import OneOf, stated
from .file_format import FileFormat
from .names import key
from .turns import Calendar
from .validate import Unread, validate
from .values import ValuesReader

if TYPE_CHECKING:
    from ..language.compiled import CompiledRules
    from ..language.expressions import Compiler

_TOO_LATE = (
    "Warning: some orders belong to a part of the game that is over, and `fix` would drop them. To keep what they "
    "did, put the position's `turn` or `phase` back, and carry them out with `advance`."
)


class ScenarioReader(ValuesReader):
    """Reads one file. As it stands it serves a game with no goals; the methods after `scenario` are a game's hooks."""

    file: Any
    """The file as its schema has read it, with no name looked up."""
    sides: OneOf | None = None
    """Those that a goal can be for, if the game has several."""

    def __init__(self, file_format: FileFormat, tree: Node, mistakes: list[Mistake], unread: Unread) -> None:
        self.file = validate(file_format.file_like(tree), tree, mistakes, unread)
        super().__init__(mistakes, unread)
        goals = list(enumerate(self.file.goals))
        self.language_goals = {at: one for at, one in goals if isinstance(one, WantGoal | EachGoal)}
        """The goals in the rule language, by their place in the file. Only the game's own sorts are left in `file`."""
        self.file = self.file.model_copy(update={"goals": [one for at, one in goals if at not in self.language_goals]})
        assert isinstance(tree, Entries)
        self.format, self.declared, self.tree = file_format, file_format.declared, tree
        self.units, self.places = self.names(self.declared.units), self.names(self.declared.places)
        self.units.accept_former(getattr(self.file.components, "renamed", {}))
        self.notes: list[str] = []
        """Things in the file that are allowed, but look like slips."""
        self._compiled: list[CompiledRules] = []
        """The last, if any. Copies of this reader that are given other orders share the list."""
        self.base: str = "none" if self.base_unread else getattr(self.file.components, "base", "none")
        self.layers = [*(stated(one) for _, one in file_format.bases(self.base)), stated(self.file.components)]
        self.grid = self.read_grid()
        self.components = self.amend_components(self.read_components(self.declared.components, self.layers))
        self.position = self.amend_position(self._position())

    def scenario(self) -> Scenario:
        """It means nothing if any mistake has been noted."""
        file, game, mistakes = self.file, self.format.game, self.mistakes
        calendar = Calendar(self.position.turn, *self.last_turn(), mistakes)
        orders, goals = self.orders(calendar), self.goals(calendar)
        rulings, readings = read_rulings(game, file.rulings, mistakes)
        scenario = Scenario(
            game=game,
            board=self.board(orders, goals),
            orders=tuple(orders),
            goals=tuple(goals),
            budget=file.budget,
            turns=calendar.span(orders, goals),
            rulings=rulings,
            readings=readings,
            stand_ins=self.format.stand_ins if self.base.startswith("practice") else "",
        )
        if any(not order.turn and order.kind.step in scenario.board.past for order in orders):
            self.notes.append(_TOO_LATE)
        scenario = scenario if mistakes else self.amend_scenario(scenario)
        if (own := self.own_rules()) or self.house_rules() or self.language_goals or self.has_more_statements():
            scenario = self._with_written_rules(scenario, own, calendar)
        return replace(scenario, notes=tuple(dict.fromkeys([*self.notes, *scenario.notes])))

    def own_rules(self) -> Sequence[tuple[Rule, CommonFields]]:
        """The rules of a game that a user has written, each with any ruling that adds or drops it."""
        return ()

    def house_rules(self) -> Sequence[Rule]:
        """The file's, with any that its components hold."""
        return list(self.file.house_rules)

    def last_turns(self) -> Mapping[str, Term]:
        """For each house rule that is not always on, by its id, the last turn in which it holds."""
        return {}

    def has_more_statements(self) -> bool:
        return False

    def more_statements(self, compiler: Compiler) -> Sequence[Statement]:
        """Whatever else the file writes in the rule language. These join the house rules."""
        return ()

    def amend_components(self, components: Values) -> Values:
        """Check what no declaration can, and add what the game works out."""
        return components

    def amend_position(self, position: Values) -> Values:
        return position

    def amend_scenario(self, scenario: Scenario) -> Scenario:
        """Called only for a file with no mistakes so far. Set any `enemy` here, but leave no order out."""
        return scenario

    def read_grid(self) -> Grid:
        return Grid(self.layers[-1].get("even_columns_lower", True))

    def last_turn(self) -> tuple[int, str]:
        """Its number, and the rule that ends the game."""
        return LARGEST, self.format.game.sequence

    def orders(self, calendar: Calendar) -> list[Order]:
        tree = self.tree.get("orders")
        return self.format.orders.read(self.file.orders, tree, self.unit, self.place, calendar, self.mistakes)

    def goals(self, calendar: Calendar) -> list[Goal]:
        """Those of the game's own sorts, which its `FileFormat` declares."""
        return []

    def board(self, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
        return DeclaredBoard(self.declared, self.components, self.position, tuple(self.places), self.last_turn()[0])

    def more_words(self, role: Role) -> Mapping[str, Term | Word]:
        """What a house rule can say of the `UNIT` or the `PLACE`, besides its attributes or in place of them."""
        return {}

    def goals_made_of(self, index: int) -> int:
        """How many of the scenario's goals come of one of `file.goals`."""
        return 1

    def amend_vocabulary(self, words: Vocabulary) -> Vocabulary:
        return words

    def sides_of_wishes(self) -> set[str]:
        """Those that the `want` and `each` goals name."""
        found = set()
        for side in filter(None, (one.side for one in self.language_goals.values())):
            try:
                if self.sides is None:
                    raise ValueError(f"means nothing in {self.format.game.title}, which plans for one side. Remove it.")
                found.add(self.sides(side))
            except ValueError as error:
                self.complain(side, f"'side' {error}")
        return found

    def hexes_in_expressions(self) -> list[str]:
        """The hexes that house rules and goals name, which have to be on the board."""
        written = (value for one in (*self.file.house_rules, *self.language_goals.values()) for _, value in one)
        return [text for one in written if isinstance(one, str) for text in texts_in(one) if is_hex(text)]

    def unit(self, name: str) -> str:
        return self.find(self.declared.units, name)

    def place(self, name: str) -> str:
        return self.find(self.declared.places, name)

    def place_in_a_condition(self, name: str) -> str:
        among = self.declared.places
        found = name if among.hexes and is_hex(name) else self.places.get(name)
        if found or key(name).startswith(self.places.unread):
            return found or name
        noun, advice = (among.noun, "") if among.hexes else ("place", among.advice)
        raise ValueError(f"names no {noun}. {suggestion(name, self.places, advice)}")

    def vocabulary(self) -> Vocabulary:
        """What the rule language can say of this file's units and places."""
        attributes = [one for one in self.declared.components.all_attributes() if one.word]
        words: dict[Role, dict[str, Word]] = {}
        for role, find in ((UNIT, self._unit_in_a_condition), (PLACE, self.place_in_a_condition)):
            found: dict[str, Term | Word] = {"name": Word(NAME(role), find, "Its name.")}
            subject = "the unit" if role is UNIT else "the place"
            found |= {
                one.key: Word(one(role), about=one.help or one.question.replace("{0}", subject))
                for one in attributes
                if one.of == (role.thing,) and _is_plain(one.shape)
            }
            found |= self.more_words(role)
            words[role] = {name.lower(): _word(one) for name, one in found.items()}
        joins = self.format.game.joins
        links = {
            "neighbours": Link(
                any_of(fact(OTHER, PLACE) for fact in joins), about="The places that any link joins it to."
            )
        }
        for one in (one for one in attributes if isinstance(one.shape, Links)):
            links[one.key.lower()] = Link(one(OTHER, PLACE), one in joins, f"The places that `{one.key}` joins it to.")
        vocabulary = Vocabulary(words, links, self._unit_in_a_condition, self.place_in_a_condition, self.notes)
        return self.amend_vocabulary(vocabulary)

    def _unit_in_a_condition(self, name: str) -> str:
        if (found := self.units.get(name)) or key(name).startswith(self.units.unread):
            return found or name
        raise ValueError(f"names no unit. {suggestion(name, self.units, self.declared.units.advice)}")

    def _with_written_rules(
        self, scenario: Scenario, own: Sequence[tuple[Rule, CommonFields]], calendar: Calendar
    ) -> Scenario:
        rules = next((one for one in self._compiled if one.serve(scenario)), None) or self._compile(scenario, own)
        self.notes += rules.notes
        if self.language_goals and not self.file.goals:  # Then none of the game's usual aims stands in.
            scenario = replace(scenario, goals=(), thrifty=True, aim="")
        self.sides_of_wishes()
        if scenario.game.funds is None and (paid := [one.id for one in self.file.house_rules if one.income]):
            lack = f"this side has no funds of {scenario.game.currency}"
            self.notes += (f"House rule {one} gives an income, which does nothing here: {lack}." for one in paid)
        goals = list(scenario.goals)
        for earlier, ((at, one), goal) in enumerate(zip(self.language_goals.items(), rules.goals, strict=True)):
            at = earlier + sum(map(self.goals_made_of, range(at - earlier)))
            goals.insert(at, calendar.judged(goal, one.by))
        turns = max(scenario.turns, calendar.span((), goals))
        return rules.laid_over(replace(scenario, goals=tuple(goals), turns=turns))

    def _compile(self, scenario: Scenario, own: Sequence[tuple[Rule, CommonFields]]) -> CompiledRules:
        # Most files have none, and `check` should not wait for the compiler to load.
        from ..language.goals import read_goal
        from ..language.statements import RulesReader

        noted, rules = len(self.notes), RulesReader(scenario, self.vocabulary(), self.mistakes, self.unread)
        rules.read(own, self.house_rules(), self.last_turns())
        more = self.more_statements(rules.compiler) if self.has_more_statements() else ()
        goals = [read_goal(one, rules.compiler, self.mistakes) for one in self.language_goals.values()]
        compiled = rules.compiled(more)._replace(goals=goals, notes=self.notes[noted:])
        self._compiled[:] = [] if self.mistakes else [compiled]
        return compiled

    def _position(self) -> Values:
        """Besides its keys, it has the `places` of the units, and whether it is the `setup`, which comes in turn 1."""
        written = stated(self.file.position)
        stacks = [(self.place(place), units) for place, units in written.pop("units", {}).items()]
        if self.declared.eliminated:
            stacks.append((self.declared.eliminated, written.pop("eliminated", ())))
        places = self.units.placed(stacks, self.declared.units.advice)
        position: Values = self.read(self.declared.position, written)
        turn = getattr(position, "turn", 1)
        return changed(position, places=places, setup=turn == "setup", turn=1 if turn == "setup" else turn)


def _is_plain(shape: object) -> bool:
    return shape is bool or isinstance(shape, Range | Texts) or (isinstance(shape, Special) and _is_plain(shape.like))


def _word(meaning: Term | Word) -> Word:
    word = meaning if isinstance(meaning, Word) else Word(meaning)
    domain = word.term.symbol.domain if isinstance(word.term, Atom) and word.read is str else None
    return replace(word, read=OneOf.of(domain)) if isinstance(domain, Texts) and domain.choices else word
