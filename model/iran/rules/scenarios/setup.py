"""17 and 4: which units a scenario brings and where its tables put them; the opening weather, and mines."""

from ....logic.terms import Range, Term, all_of, any_of, either, if_, larger
from ....rulebook.chapter import Chapter
from ....rulebook.messages import counted
from ....rulebook.symbols import UNIT, Step, Value
from ... import facts
from ...book.forces import COUNTERS, GULF_ALLIES
from ...book.options import INTERVENTION_OPTIONS
from ...book.scenario import BookScenario, Where
from ...book.scenarios import DISTRACTION, SCENARIOS
from ...more_facts.events import UNIT_JOINED_IN
from ...orders import ARRIVE, PLACE
from ...vocabulary import (
    REINFORCEMENT,
    SETTING_UP,
    Order,
    Place,
    advanced,
    intervenes,
    playing,
    setup,
    taken,
    turn,
    unit,
)
from ...vocabulary import place as anywhere
from ..presence import Presence
from .joining import in_full, joins_late, roused_in_this_turn

chapter = Chapter(Order)
presence = Presence(chapter)

THIRD_MARINES = chapter.ruling(
    "third-marines",
    ("16.14", "17.1.1", "17.1.2", "17.1.3"),
    "The Standard schedules bring 1/1, 2/1 and 3/1 on both turn 2 and turn 3. Which battalions come on turn 2?",
    {
        "turn-2": "1/3, 2/3 and 3/3, which sail with 2/4 in 17.8.",
        "absent": "1/1, 2/1 and 3/1, and the 3rd Marines never.",
    },
)

ARRIVAL = Value("the turn on which a unit arrives", (UNIT,), domain=Range(0, facts.NEVER))
LEVEL_NEEDED = Value("the intervention level that a unit needs", (UNIT,), domain=Range(0, 4))
_in_the_setup = facts.IN_THE_SETUP(UNIT) & ~joins_late(facts.ROW_LEVEL(UNIT))
_late = joins_late(LEVEL_NEEDED(UNIT))
_where = facts.WHERE(UNIT)
_first, _third = unit.name.is_("1/1", "2/1", "3/1"), unit.name.is_("1/3", "2/3", "3/3", "1 Arm")
_mended = ~advanced & (_first | _third)

chapter.case("8.1", ARRIVAL, facts.DUE(UNIT)).when(
    ~_mended & ~_late, "A unit arrives on the turn that the scenario's schedule gives."
)
chapter.case(
    "17.3.2.6",
    ARRIVAL,
    if_(facts.DUE(UNIT) >= facts.NEVER, facts.NEVER, UNIT_JOINED_IN(UNIT) + larger(facts.DUE(UNIT) - 1, 0)),
).when(
    ~_mended & _late,
    "If its nation reaches its level during play, a unit of the setup arrives in that turn (17.4.2 too), and that turn "
    "is turn 1 of the schedule.",
)
chapter.case("17.1", ARRIVAL, facts.DUE(UNIT), dropped_by=THIRD_MARINES.chosen("turn-2")).when(
    _mended, "A Marine battalion that is listed twice arrives the first time."
)
chapter.case("17.1", ARRIVAL, if_(_first, 3, 2), added_by=THIRD_MARINES.chosen("turn-2")).when(
    _mended, "The 3rd Marines, with 16.14's armour, arrive on turn 2, and the 1st on turn 3."
)


_by_row = facts.ROW_LEVEL(UNIT) >= 1
_troops = unit.ground | unit.helicopter
_light = any_of(
    (
        unit.helicopter,
        unit.nation.is_("Commonwealth", "France") & (unit.marine | unit.airborne | unit.name.is_("16 UK")),
        unit.nation.is_("Commonwealth", "France") & unit.leg & unit.airmobile,
        unit.nation.is_("Russia") & facts.INDEPENDENT(UNIT),
        unit.nation.is_("PRC") & (facts.HQ(UNIT) | unit.leg),
    )
)

chapter.case("17.2.1", LEVEL_NEEDED, facts.ROW_LEVEL(UNIT)).when(
    _by_row, "A unit in an intervening nation's setup table needs the level of its row."
)
chapter.case("17.3.2.3", LEVEL_NEEDED, 2).when(~_by_row & ~_troops, "Any other ship or aircraft needs level 2.")


@chapter.case("17.3.2.4", LEVEL_NEEDED, 3)
def light_troops() -> Term:
    """Helicopters, Western Marine, airborne and airmobile units, independent Russians, and the PRC's HQ and Leg
    units need level 3."""
    return ~_by_row & _troops & _light


chapter.case("17.3.2.5", LEVEL_NEEDED, 4).when(~_by_row & _troops & ~_light, "All other troops need level 4.")


_OPTIONS_OF_COUNTERS = dict.fromkeys(counter.option for counter in COUNTERS.values() if counter.option)


def _nation_is_in() -> Term:
    return all_of(
        unit.nation.is_(nation).implies(intervenes(nation, LEVEL_NEEDED(UNIT), SETTING_UP))
        for nation in INTERVENTION_OPTIONS
    )


def _gulf_ally_is_in(moment: Step) -> Term:
    return all_of(unit.nation.is_(ally).implies(in_full(ally, moment)) for ally in GULF_ALLIES)


def _option_is_in() -> Term:
    needs = facts.NEEDS_OPTION(UNIT)
    return all_of(needs.is_(rule).implies(taken(rule, SETTING_UP) >= 1) for rule in _OPTIONS_OF_COUNTERS)


available = _nation_is_in() & _gulf_ally_is_in(SETTING_UP) & _option_is_in()
"""The choices let the unit into the game, if the scenario has it."""
_diverted = facts.VARIANT() & unit.name.is_(f"CVN BG {DISTRACTION.most_us_carriers + 1}")
to_set_up = setup & _in_the_setup & available & ~(unit.aircraft & unit.service.is_("USN")) & ~_diverted
"""The book does not say which of the Navy's aircraft make up an air wing, and 17.9 has no third carrier group."""
scheduled = _in_the_setup | (ARRIVAL(UNIT) < facts.NEVER)
_not_chosen = any_of(
    [
        *(facts.NEEDS_OPTION(UNIT).is_(rule) & (facts.OPTION(rule) <= 0) for rule in _OPTIONS_OF_COUNTERS),
        *(~advanced & unit.nation.is_(one) & (facts.OPTION(rule) <= 0) for one, rule in INTERVENTION_OPTIONS.items()),
    ]
)
never_comes = ~scheduled | (~setup & _not_chosen)
"""The scenario lacks the unit, or play has begun without the option that brings it."""


@presence.on_entry(
    "17.3.2",
    "{unit} needs {nation} at level {level} or more",
    {"nation": unit.nation, "level": LEVEL_NEEDED(UNIT)},
    lasting=True,
)
def by_intervention_level(place: Place, at_setup: Term) -> Term:
    """In an Advanced game, an intervening nation's unit needs its level."""
    return advanced & ~_nation_is_in()


@presence.on_entry("16.13", "{unit} needs the option that brings {nation} in", {"nation": unit.nation}, lasting=True)
def by_intervention(place: Place, at_setup: Term) -> Term:
    """In a Standard game, it needs its nation's option."""
    return ~advanced & ~_nation_is_in()


@presence.on_entry("17.4.1.2", "{unit} needs {nation} to intervene in full", {"nation": unit.nation}, lasting=True)
def by_gulf_intervention(place: Place, at_setup: Term) -> Term:
    """A Gulf Ally's units need its full intervention."""
    return ~either(at_setup, _gulf_ally_is_in(SETTING_UP), _gulf_ally_is_in(REINFORCEMENT))


@presence.on_entry("16.0", "{unit} needs option {option}", {"option": facts.NEEDS_OPTION(UNIT)}, lasting=True)
def by_option(place: Place, at_setup: Term) -> Term:
    """An optional counter needs its option."""
    return ~_option_is_in()


@chapter.premise("8.1", (PLACE, ARRIVE), "{unit} has entered play already")
def once(order: Order) -> Term:
    """The mix has each counter once, so it enters play once."""
    return ~order.origin.area.is_("off")


@chapter.ban("8.1", ARRIVE, "{unit} is not due at the end of turn {turn}", lambda order: {"turn": turn})
def on_its_turn(order: Order) -> Term:
    """A reinforcement arrives at the end of its own turn. Only the series rules could let it wait."""
    return ~_in_the_setup & ~ARRIVAL(UNIT).equals(turn)


@chapter.ban("8.1", ARRIVE, "{unit} is in the setup. If its nation joined during play, say so under `joined`")
def not_from_the_setup(order: Order) -> Term:
    """A unit of the setup is no reinforcement, unless its nation joins during play (17.3.2.6, 17.4.2)."""
    return _in_the_setup & ~roused_in_this_turn


@chapter.fault("8.1", "{unit} is in play, but is not due until the end of turn {due}", {"due": ARRIVAL(UNIT)})
def not_before_its_time() -> Term:
    """No reinforcement is in play before the end of its turn."""
    return ~setup & anywhere.in_play & ~_in_the_setup & (ARRIVAL(UNIT) >= facts.TURN()) & scheduled


@chapter.fault("8.1", "{unit} is in play, but this scenario never brings it")
def never_due() -> Term:
    """Nor is a unit that the scenario does not list."""
    return ~setup & anywhere.in_play & ~scheduled


def _as_its_row_says(place: Place) -> Term:
    leg_on_islands = (place.qeshm | place.island).implies(unit.leg)
    iran, west = place.in_iran | place.island | place.off_map_zone, place.in_iran & (place.column < 27)
    allowed = {
        facts.NAMED_PLACES: place.name.is_(*(named(UNIT) for named in facts.ROW_PLACES)),
        Where.IRAN.value: iran,
        Where.IRAN_LEG_ON_ISLANDS.value: iran & leg_on_islands,
        Where.IRAN_NOT_QESHM.value: iran & ~place.qeshm,
        Where.QESHM.value: place.qeshm,
        Where.WEST.value: west | place.island,
        Where.WEST_LEG_ON_ISLANDS.value: (west | place.island) & leg_on_islands,
        Where.AIRFIELD_NOT_QESHM.value: place.in_iran
        & (place.airbase | place.airfield)
        & ~place.qeshm
        & place.friendly,
        Where.GULF_ALLY.value: place.gulf_holding_box,
    }
    return all_of(_where.is_(where).implies(holds) for where, holds in allowed.items())


def _tables_of(scenario: BookScenario) -> None:
    rule, this = scenario.rule, playing([scenario])

    @presence.on_entry(rule, f"{{unit}} does not set up in {scenario.title}")
    def listed_in_the_setup(place: Place, at_setup: Term) -> Term:
        """Only the units in the scenario's setup start in play."""
        return this & at_setup & ~_in_the_setup

    @presence.on_entry(rule, "{unit} goes {where}, not in {place}", {"where": facts.WHERE_IN_WORDS(UNIT)})
    def where_its_row_says(place: Place, at_setup: Term) -> Term:
        """A unit enters play where its row of the table says."""
        return this & at_setup.implies(_in_the_setup) & ~_as_its_row_says(place)

    def fault(text: str, holds: Term, says: str) -> None:
        chapter.fault(rule, says, {"turn": facts.TURN()}).when(this & holds, text)

    markers = counted(len(scenario.mines), "mine marker")
    mines = f"{scenario.title} starts with up to {markers}, of density {max(scenario.mines)}"
    fault(
        f"{mines}.",
        setup & ((facts.MINES() > len(scenario.mines)) | (facts.DENSEST_MINE() > max(scenario.mines))),
        mines,
    )
    length = f"{scenario.title} has {scenario.turns} turns"
    fault(f"{length}.", facts.TURN() > scenario.turns, f"{length}, and this is turn {{turn}}")
    if season := scenario.weather.season:
        fixed = f"{scenario.title} starts {scenario.weather.first_turn}, in the {season} season"
        fault(
            f"{fixed}.",
            ~facts.SEASON().is_("", season) | ~facts.FIRST_WEATHER().is_(str(scenario.weather.first_turn)),
            fixed,
        )
    if not scenario.weather.storms:
        calm = f"In {scenario.title}, a storm that is rolled is overcast"
        fault(f"{calm}.", ~setup & facts.STORM_STATED(), calm)


for _scenario in SCENARIOS.values():
    _tables_of(_scenario)


@chapter.fault("4.1", "A game that opens in a storm has no mines at setup")
def no_mines_in_a_storm() -> Term:
    """If the non-Allied player picks a storm for the start, the scenario's mines are not placed."""
    return setup & facts.FIRST_WEATHER().is_("storm") & (facts.MINES() >= 1)


@chapter.fault("5.5.5.1", "The Strait of Hormuz holds two mine markers, not {count}", {"count": facts.MINES()})
def two_mine_boxes() -> Term:
    """The Strait has two boxes for mines."""
    return facts.MINES() > 2


@chapter.fault("4.2", "A storm cannot follow a storm: this turn is overcast")
def one_storm_at_a_time() -> Term:
    """A storm that is rolled after a storm is overcast instead."""
    return facts.LAST_WEATHER().is_("storm") & facts.STORM_STATED()
