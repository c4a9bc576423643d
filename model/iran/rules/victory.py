"""17: what a lead in VP wins, by each scenario's table."""

from ...core.chapter import Chapter
from ...core.clauses import Case
from ...core.symbols import Fact, Value
from ...logic.terms import TRUE, Range, Texts, term
from ..book.scenarios import SCENARIOS
from ..vocabulary import Order

chapter = Chapter(Order)

lead = Fact("the winner's lead in VP", Range(0, 9999))()

for _scenario in SCENARIOS.values():
    _level = Value(f"level of victory in {_scenario.title}", domain=Texts())
    chapter.states(
        *(
            Case(
                rule=_scenario.rule,
                text=f"A lead of {one.low} {f'to {one.high}' if one.high else 'or more'} VP is {one.name.lower()}.",
                value=_level,
                when=(lead >= one.low) & (TRUE if one.high is None else lead <= one.high),
                amount=term(one.name),
            )
            for one in _scenario.victory_levels
        )
    )
