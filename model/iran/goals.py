"""What a player can ask of the choices, of a setup, and of a deployment."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from ..engine.game import Enemy, Goal, Scenario
from ..engine.turn import Turn
from ..hexes import Grid, column
from ..logic.terms import TRUE, Number, all_of, if_, total
from ..rulebook.messages import counted, listed
from ..rulebook.orders import binding_for
from ..rulebook.symbols import UNIT, Census, Piece, rebind
from . import facts
from .book.forces import COUNTERS
from .book.forces import SIDES as SIDE_OF_NATION
from .book.places import IRAN_BASING, RUSSIA_PRC_BASING
from .components import OFF_BOARD
from .orders import GIVEN_BY, PLACE_SSM, SIDES
from .rules.air.air_missions import IN_RANGE
from .rules.naval import ssm_sites
from .rules.scenarios.setup import available, scheduled, to_set_up
from .vocabulary import AIR_AND_NAVAL, POINTS, SIDE_OF_UNIT, Place, taken

_WAITING = {side: Census(f"{side} units to set up", if_(own & to_set_up, 1, 0)) for side, own in SIDE_OF_UNIT.items()}


def enemy_of(sides: Collection[str]) -> Enemy:
    """Who stands still in a plan for these sides."""
    if len(set(sides)) != 1:
        return Enemy()
    [theirs] = SIDES.keys() - sides
    return Enemy(GIVEN_BY[theirs], SIDE_OF_UNIT[theirs])


def for_unit(scenario: Scenario, unit: str) -> Scenario:
    return replace(scenario, enemy=enemy_of([SIDE_OF_NATION[str(scenario.board.fact(facts.NATION, (unit,)))]]))


def ground_goal(places: Sequence[str], points: int, side: str, worth: Number | None) -> Goal:
    """So many stacking points of one side's ground units stand in these places, together, at the end of the turn."""
    census = POINTS[side]
    text = f"{counted(points, census.name.removesuffix('s'))} in {listed(places, 'or')}"
    return Goal(text, places[0], total(Place(place).count(census) for place in places), points, TRUE, worth)


def aircraft_goal(boxes: Sequence[str], number: int, side: str, worth: Number | None) -> Goal:
    """So many aircraft are based where they have the range to fly missions: in these boxes, or in any of the side's."""
    own = [box for box in IN_RANGE if (box in (IRAN_BASING, RUSSIA_PRC_BASING)) == (side == "non_allied")]
    text = f"{number} aircraft in range" + (f" in the {listed(boxes, 'or')}" if boxes else f", {SIDES[side]}")
    measure = total(Place(box).count(IN_RANGE[box]) for box in boxes or own)
    return Goal(text, (boxes or own)[0], measure, number, TRUE, worth)


def available_goal(unit: str, worth: Number | None) -> Goal:
    """The choices bring this unit into the game, at the start or later."""
    which = {UNIT: Piece(unit)}
    unless = f"No setup or schedule that is entered brings {unit}"
    # The Navy's optional aircraft are bought one at a time, so the third comes only after the other two.
    paid_for = taken("16.1.1") >= int(unit[-1]) if unit in COUNTERS and COUNTERS[unit].option == "16.1.1" else TRUE
    measure = if_(rebind(available, which) & paid_for, 1, 0)
    return Goal(f"{unit} in the game", unit, measure, 1, rebind(scheduled, which), worth, unless, "8.1")


def setup_goals(side: str, table: Turn, grid: Grid, spread: bool) -> Iterator[Goal]:
    """Every unit of the side is set up, and Iran's SSM markers. To `spread` those, each hex between them is worth 1."""
    done = if_(Place(OFF_BOARD).count(_WAITING[side], AIR_AND_NAVAL) <= 0, 1, 0)
    yield Goal(f"every {SIDES[side]} unit set up", OFF_BOARD, done, 1, facts.SETUP(), None, "The setup is over", "17.2")
    if side == "non_allied" and table.read(ssm_sites.allocated) is TRUE:
        for name, markers in ssm_sites.in_set.items():
            yield Goal(f"{ssm_sites.A_SET} SSM markers in the {name}", name, markers, ssm_sites.A_SET, TRUE)
        yield from _spread(table, grid) if spread else ()


def _spread(table: Turn, grid: Grid) -> Iterator[Goal]:
    legal = table.rules.legal(PLACE_SSM.one(real=True), 1)
    sites = [
        place
        for place in table.board.places
        if table.read(legal, binding_for(None, None, (place,))) is TRUE or table.board.fact(facts.SSMS, (place,))
    ]
    sets = [{site for site in sites if (column(site) <= ssm_sites.WEST_UP_TO) == west} for west in (True, False)]
    at_site = {site: ssm_sites.markers_in(Place(site)) for site in sites}
    for apart in count(1):
        clusters = grid.clusters(sites, apart - 1)
        if any(_covering(one, clusters) < ssm_sites.A_SET for one in sets):
            return
        markers = (total(at_site[site] for site in sorted(one)) for one in clusters)
        measure = if_(all_of(one <= 1 for one in markers), 1, 0)
        yield Goal(
            f"every two SSM sites at least {apart} {'hexes' if apart > 1 else 'hex'} apart", "", measure, 1, TRUE, 1
        )


def _covering(sites: set[str], clusters: list[frozenset[str]]) -> int:
    """A number of clusters that hold all these sites between them. With one marker to a cluster, no more can stand."""
    left, used = set(sites), 0
    while left:
        first = min(left)
        left -= max((one for one in clusters if first in one), key=lambda one: len(one & left))
        used += 1
    return used
