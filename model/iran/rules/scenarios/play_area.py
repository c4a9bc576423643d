"""17.1.1 and 17.1.2: the parts of the map and the Strategic Display that the short scenarios use."""

from ....logic.terms import FALSE, TRUE, Term, any_of, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, OPENING, Tally
from ...book.forces import GULF_ALLIES
from ...book.places import DIEGO_GARCIA
from ...book.scenario import BookScenario, Where
from ...book.scenarios import SCENARIOS
from ...orders import ATTACK, MINE, MOVES, REBASE, SORTIE, SUBMARINE, SUPPORT, TRANSPORTS
from ...vocabulary import FORCES, Order, Place, playing, unit
from ..presence import Presence
from .gulf_allies import one_box

chapter = Chapter(Order)
presence = Presence(chapter)

_ENTERED = {ally: Tally(f"moves into {ally}", lasting=True) for ally in GULF_ALLIES}


@chapter.charge("17.1", MOVES)
def into_a_gulf_ally(order: Order) -> list[Weight]:
    """A Gulf Ally's Holding Box is in use from the time that any unit enters it."""
    return [Weight(tally, None, if_(one_box & order.target.name.is_(ally), 1, 0)) for ally, tally in _ENTERED.items()]


@chapter.limit("17.1", "This scenario has one Gulf Ally's Holding Box in play, and {load} are in use")
def one_box_in_the_short_scenarios() -> tuple[Term, Term]:
    """The two short scenarios use one Gulf Ally's Holding Box, of the Allies' choice, for the whole game."""
    used = (Place(ally).count(FORCES["allied"], OPENING) + tally(NOW) >= 1 for ally, tally in _ENTERED.items())
    return total(if_(one, 1, 0) for one in used), if_(one_box, 1, len(GULF_ALLIES))


def _beyond_its_columns(scenario: BookScenario, where: Place) -> Term:
    if scenario.columns is None:
        return FALSE
    first, last = scenario.columns
    return where.hex & ((where.column < first) | (where.column > last))


def in_the_play_area(site: Place) -> Term:
    """Said of a hex."""
    return ~any_of(playing([one]) & _beyond_its_columns(one, site) for one in SCENARIOS.values())


def _waiting_area(box: Place) -> Term:
    return box.off_map_zone | box.name.is_(DIEGO_GARCIA)


def _play_area_of(scenario: BookScenario) -> None:
    rule, this, outside = scenario.rule, playing([scenario]), f"outside the play area of {scenario.title}"
    starts_anywhere = TRUE if any(row.where is Where.IRAN_NOT_QESHM for row in scenario.entries) else FALSE

    @presence.always(rule, f"{{unit}} cannot be in {{place}}, which is {outside}")
    def units_keep_to_it(where: Place) -> Term:
        """Units keep to the scenario's columns, and off the islands unless they set up there. A helicopter can base at
        any friendly airbase or airfield."""
        based = unit.helicopter & where.friendly & (where.airbase | where.airfield)
        return this & (
            (_beyond_its_columns(scenario, where) & ~based) | (where.island & (unit.allied | ~starts_anywhere))
        )

    @chapter.ban(rule, (*TRANSPORTS, REBASE), f"{{unit}} cannot move to {{target}}, which is {outside}")
    def no_way_back(order: Order) -> Term:
        """A unit that sets up or arrives outside the play area can enter it, and does not leave it again."""
        came_there = _waiting_area(order.origin) | order.origin.sea_box
        leaves = _waiting_area(order.target) & ~came_there
        return this & (leaves | (order.target.island & ~unit.allied & starts_anywhere))

    @chapter.ban(rule, (ATTACK, SUPPORT, SORTIE, SUBMARINE, MINE), f"{{target}} is {outside}")
    def no_fighting_outside(order: Order) -> Term:
        """Nothing outside it is attacked or mined."""
        return this & (_beyond_its_columns(scenario, order.target) | order.target.island)


for _scenario in SCENARIOS.values():
    if _scenario.one_gulf_box:
        _play_area_of(_scenario)
