"""16: marching."""

from ...logic.terms import Term, all_of, any_of, if_, term
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import ORIGIN, UNIT, Value
from ..orders import MARCH
from ..vocabulary import ENGINEERS, FOBS, GROUND_MOVEMENT, Order, Place, first, place, unit

chapter = Chapter(Order)

MOUNTAIN_ROADS = chapter.ruling(
    "mountain-roads",
    ("16.1", "16.4"),
    "The example in 16.1 marches through Khyber, which is mountain. Does rough terrain always end a march?",
    {"stop": "Yes: the rule beats the example.", "pass": "No: a unit that enters by road marches on."},
)

FRONTIER = chapter.ruling(
    "frontier",
    ("8.5", "16.2"),
    "8.5 makes a Staging Area adjacent to some zones, and 16.2 speaks of roads. What does a march between them need?",
    {"road": "A road.", "border": "Any link, listed under `borders` or `roads`."},
)

ALLOWANCE = Value("movement allowance", (UNIT,), unit.ground)


def _rough(zone: Place) -> Term:
    return zone.mountain | zone.desert


@chapter.premise("16.0", MARCH, "{unit} is an aircraft, and only ground units march")
def ground_units_only(march: Order) -> Term:
    """Aircraft do not march."""
    return march.unit.aircraft


@chapter.premise("16.0", MARCH, "A march cannot enter the Islamist Underground")
def on_the_map(march: Order) -> Term:
    """A march stays on the map."""
    return any_of(~step.in_play for step in march.path)


chapter.permission("16.0", MARCH).always("Any mobile ground unit can march.")
chapter.case("16.1", ALLOWANCE, 2).when(unit.us_or_nato & ~unit.fob, "A US or NATO unit has an allowance of two zones.")
chapter.case("16.1", ALLOWANCE, 1).when(
    ~unit.us_or_nato & ~unit.fob, "A Northern Alliance or Iranian unit has an allowance of one zone."
)
chapter.case("16.1", ALLOWANCE, 0).when(unit.fob, "A FOB has no allowance.")


@chapter.ban(
    "16.1",
    MARCH,
    "{unit} can march {allowance:zone} and this path has {length}{bonus:name}",
    lambda march: {
        "allowance": ALLOWANCE(UNIT),
        "length": march.length,
        "bonus": if_(~march.unit.fob & march.length.equals(ALLOWANCE(UNIT) + 1), _why_no_bonus(march), ""),
    },
)
def allowance(march: Order) -> Term:
    """A march enters no more zones than the unit's allowance."""
    return march.length > ALLOWANCE(UNIT)


@chapter.purpose(
    "16.1", "{unit} is static, yet moves from {origin} to {place}", reading="16.1 binds ground movement alone."
)
def fobs_stay_put() -> Term:
    """A FOB stays where it was placed."""
    return if_(unit.fob & Place(ORIGIN).zone & place.in_play & ~Place(ORIGIN).is_(place), 1, 0)


@chapter.ban("16.1", MARCH, "{unit} has already marched this turn")
def once(march: Order) -> Term:
    """The allowance is for the whole phase, so a unit has one march a turn."""
    return march.unit.has_marched


@chapter.ban("16.2", MARCH, "A march into or out of a Staging Area is a single step, and that of {unit} is longer")
def one_step_over_the_frontier(march: Order) -> Term:
    """A march into or out of a Staging Area is one step, with no bonus."""
    return (march.length > 1) & any_of(place.staging_area for place in (march.origin, *march.path))


@chapter.ban(
    "16.2", MARCH, "{unit} needs a road between a Staging Area and a zone, and {origin} to {target} is not one"
)
def by_road_over_the_frontier(march: Order) -> Term:
    """That step follows one of the Staging Area's own roads, to or from a zone."""
    origin, target = march.origin, march.target
    by_road = origin.has_road_to(target) & (origin.zone | target.zone)
    return march.length.equals(1) & (origin.staging_area | target.staging_area) & ~by_road


@chapter.exception("8.5", MARCH, to=by_road_over_the_frontier, added_by=FRONTIER.chosen("border"))
def over_any_link(march: Order) -> Term:
    """That step can follow any link between the Staging Area and a zone."""
    return march.origin.borders(march.target) & (march.origin.zone | march.target.zone)


@chapter.premise("16.3", MARCH, "{unit} is already in {origin}: a path lists only the zones that it enters")
def to_another_zone(march: Order) -> Term:
    """A march starts by leaving the place where the unit is."""
    return march.origin.is_(march.path[0])


def _leaps(start: Place, end: Place) -> Term:
    return start.zone & end.zone & ~start.borders(end)


def _first_leap(march: Order) -> dict[str, Term]:
    start, end = term("one zone"), term("the next")
    for one, other in reversed(march.legs):
        start, end = if_(_leaps(one, other), one.name, start), if_(_leaps(one, other), other.name, end)
    return {"start": start, "end": end}


@chapter.ban("16.3", MARCH, "{unit} cannot step from {start:name} to {end:name}: they share no border", _first_leap)
def zone_to_zone(march: Order) -> Term:
    """In Afghanistan, each step crosses a border."""
    return any_of(_leaps(start, end) for start, end in march.legs)


@chapter.ban(
    "16.4",
    MARCH,
    "{unit} must stop in {zone:name}, where there are Islamists",
    lambda march: {"zone": first(march.passes_through, lambda zone: zone.islamists)},
)
def contact(march: Order) -> Term:
    """Entering a zone with Islamists, hidden or revealed, ends a march. Leaving one is free."""
    return any_of(zone.islamists for zone in march.passes_through)


@chapter.ban(
    "16.4",
    MARCH,
    "{unit} must stop in {zone:name}, since mountain and desert end a march",
    lambda march: {"zone": first(march.passes_through, _rough)},
)
def terrain(march: Order) -> Term:
    """Entering mountain or desert ends a march."""
    return any_of(_rough(zone) for zone in march.passes_through)


@chapter.exception("16.4", MARCH, to=terrain, added_by=MOUNTAIN_ROADS.chosen("pass"))
def roads_through_rough_terrain(march: Order) -> Term:
    """Mountain or desert that is entered by road does not end a march."""
    return all_of(_rough(end).implies(start.has_road_to(end)) for start, end in march.legs[:-1])


def _supported(march: Order) -> Term:
    return march.origin.has(ENGINEERS, GROUND_MOVEMENT) | march.origin.has(FOBS, GROUND_MOVEMENT)


def _on_roads(march: Order) -> Term:
    return all_of(start.has_road_to(end) for start, end in march.legs)


@chapter.exception("16.5", MARCH, to=allowance)
def road_bonus(march: Order) -> Term:
    """A mobile unit goes one zone further if it starts the phase with an engineer or a FOB, keeps to roads, and does
    not end in mountain or desert."""
    one_further = ~march.unit.fob & (march.length <= ALLOWANCE(UNIT) + 1)
    return one_further & _supported(march) & _on_roads(march) & ~_rough(march.target)


def _why_no_bonus(march: Order) -> Term:
    lacks = "; the road bonus of 16.5 "
    off_road = if_(~_on_roads(march), lacks + "needs a road on every step", lacks + "does not apply")
    rough = if_(_rough(march.target), lacks + "cannot end in mountain or desert", off_road)
    return if_(~_supported(march), lacks + "needs an engineer or a FOB where the march starts", rough)
