"""What a position cannot show: a setup that is not its scenario's, and tracks or markers that play cannot reach."""

from collections.abc import Mapping

from ....logic.terms import Plain, Term, all_of, any_of, if_, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Fault
from ....rulebook.symbols import PLACE
from ... import facts
from ...book.places import INDIAN_OCEAN, SEAS
from ...book.scenario import BookScenario
from ...book.scenarios import SCENARIOS
from ...components import HOLDERS
from ...more_facts.events import SHARED
from ...more_facts.scoring import ALL_FACILITIES
from ...vocabulary import GROUND, Order, advanced, place, playing, setup, taken, unit
from ..points import allotted, most_possible

chapter = Chapter(Order)

_IN_PLAY = "For a game in play, give the position a `turn`"
_POINTS = {
    "airmobile": ("5.4", "Airmobile Points"),
    "cruise": ("14.0", "Cruise Missile points"),
    "ballistic": ("14.2", "Ballistic Missile points"),
    "nuclear": ("14.3.2", "Nuclear Weapon Points"),
    "chemical": ("16.8", "Chemical Weapons points"),
    "ssm": ("5.5.3.6", "Naval SSM Missile Points"),
    "strike": ("13.2", "Strike Points"),
    "air": ("13.2", "Air Points"),
    "reserves": ("5.5.2.5", "Patrol Boat Reserves"),
    "submarines": ("5.5.4", "Submarine Threat Levels"),
}
_OF_EACH_TURN = ("strike", "air", "chemical")
"""No setup table fixes these."""

Slips = list[tuple[Term, Mapping[str, Term | Plain]]]
"""Ways to be wrong, each with the figures that describe it."""


def _first_of(rule: str, text: str, says: str, when: Term, slips: Slips) -> Fault:
    """One fault for several like slips. It describes the first that holds."""
    figures = {name: term(figure) for name, figure in slips[-1][1].items()}
    for holds, own in reversed(slips[:-1]):
        figures = {name: if_(holds, own[name], later) for name, later in figures.items()}
    return Fault(rule=rule, text=text, holds=when & any_of(holds for holds, _ in slips), says=says, figures=figures)


def _too_many(holder: str, what: str) -> Term:
    return facts.POINTS_STATED(holder, what) & (facts.POINTS_LEFT(holder, what) > most_possible(holder, what))


def _too_few(holder: str, what: str) -> Term:
    return facts.POINTS_STATED(holder, what) & (facts.POINTS_LEFT(holder, what) < allotted(holder, what))


def _figures(holder: str, what: str, due: Term) -> Mapping[str, Term | Plain]:
    return {"holder": holder, "what": _POINTS[what][1], "stated": facts.POINTS_LEFT(holder, what), "due": due}


chapter.states(
    *(
        _first_of(
            rule,
            f"No nation has more {name} than the scenario and its choices can have given it.",
            "The {what} of {holder} can be at most {due} in this game and turn, not {stated}",
            ~setup | term(what in _OF_EACH_TURN),
            [(_too_many(holder, what), _figures(holder, what, most_possible(holder, what))) for holder in HOLDERS],
        )
        for what, (rule, name) in _POINTS.items()
    )
)

_NOT_AS_ALLOTTED: Slips = [
    (_too_many(holder, what) | _too_few(holder, what), _figures(holder, what, allotted(holder, what)))
    for holder in HOLDERS
    for what in _POINTS
    if what not in _OF_EACH_TURN
]


def _opening_of(scenario: BookScenario) -> None:
    rule, title, this = scenario.rule, scenario.title, playing([scenario])
    boats: Slips = [
        (~stated.is_("", box, box[0]), {"sea": sea, "box": box, "stated": stated})
        for sea, box in scenario.patrol_boats.items()
        for stated in [facts.BOAT_BOX_STATED(sea)]
    ]
    chapter.states(
        _first_of(
            rule,
            "A setup has the points that the scenario allots.",
            f"{title} starts the {{what}} of {{holder}} at {{due}}, not {{stated}}. {_IN_PLAY}",
            this & setup,
            _NOT_AS_ALLOTTED,
        ),
        _first_of(
            rule,
            "Its Patrol Boat markers are in the scenario's boxes.",
            f"{title} starts the {{sea}} Patrol Boat marker in {{box}}, not {{stated}}. {_IN_PLAY}",
            this & setup,
            boats,
        ),
    )
    if scenario.air_superiority:

        @chapter.fault(rule, f"The Air Points of {title} never give the Allies Air Supremacy")
        def no_supremacy() -> Term:
            """The scenario's Air Points give the Allies superiority at most."""
            return this & facts.SUPREMACY_STATED()


for _scenario in SCENARIOS.values():
    _opening_of(_scenario)

_control, _at_the_start = facts.SEA(PLACE), facts.SEA_AT_THE_START(PLACE)


@chapter.fault("5.5.1", "The Indian Ocean is always Allied")
def the_ocean_is_allied() -> Term:
    """The Allies never lose the Indian Ocean."""
    return ~facts.SEA(INDIAN_OCEAN).is_("allied")


@chapter.fault(
    "5.5.1", f"The {{place}} Box starts {{due}}, not {{stated}}. {_IN_PLAY}", {"due": _at_the_start, "stated": _control}
)
def seas_at_the_start() -> Term:
    """The non-Allied side starts with the Persian Gulf and both Inshore Boxes. The Gulf of Oman is contested, unless
    the scenario gives it to the Allies."""
    return setup & place.sea_box & ~place.name.is_(INDIAN_OCEAN) & ~_control.is_(_at_the_start)


@chapter.fault("5.5.1", "The {place} Box starts Allied in this scenario, and so it stays Allied")
def an_allied_sea_stays_allied() -> Term:
    """The Allies never lose an At Sea Box."""
    at_sea = place.name.is_(*(box for box, _ in SEAS.values()))
    return ~setup & at_sea & _at_the_start.is_("allied") & ~_control.is_("allied")


_reserves_at_first = total(if_(playing([one]), one.patrol_boat_reserves, 0) for one in SCENARIOS.values())
_reserves_left = if_(facts.POINTS_STATED("Iran", "reserves"), facts.POINTS_LEFT("Iran", "reserves"), 0)


@chapter.fault(
    "5.5.2.5",
    "The two Patrol Boat Tracks are {gained} above their start in all, which is more than the reserves can have added",
    {"gained": facts.BOATS_GAINED()},
)
def boats_come_from_the_reserve() -> Term:
    """Between them, the two tracks gain boxes only from the reserve."""
    return ~setup & (facts.BOATS_GAINED() >= 1) & (facts.BOATS_GAINED() > _reserves_at_first - _reserves_left)


@chapter.fault("5.5.3.1", f"The SSM marker in {{place}} starts unrevealed and undamaged. {_IN_PLAY}")
def ssms_start_hidden() -> Term:
    """Every marker is set up unrevealed."""
    return setup & (facts.SSMS_DISTURBED(PLACE) >= 1)


@chapter.fault("5.5.3.3.3", "The dummy SSM marker in {place} has been Detected, so it is no longer on the map")
def dummies_are_removed() -> Term:
    """A dummy leaves the map when it is Detected, so none is ever damaged."""
    return ~setup & (facts.SPENT_DUMMIES(PLACE) >= 1)


@chapter.fault("5.5.3", "{place} is listed as destroyed, so its SSM marker is no longer on the map")
def wrecks_are_removed() -> Term:
    """A marker that is destroyed leaves the map."""
    return facts.DESTROYED(PLACE) & (facts.SSMS(PLACE) >= 1) & ~place.built_on


@chapter.fault("2.1", "{place} is at sea, and has no installation to be struck or destroyed")
def no_ruins_at_sea() -> Term:
    """Installations stand on land."""
    return ~place.in_use & (place.sea_box | place.charted_sea)


both_sides_meet = place.hex & all_of(place.count(census) >= 1 for census in GROUND.values())


@chapter.fault(
    "6.1.1.1",
    "Both sides have ground units in {place}, which only an island allows. After a drop or a landing whose combat is "
    "still to come, list the hex under `shared`",
    reading="The book gives the islands leave to hold both sides, which no hex has.",
)
def one_side_to_a_hex() -> Term:
    """The two sides' ground units share an island, and no hex."""
    return both_sides_meet & ~SHARED(PLACE)


@chapter.fault("6.2.1", "The Allies cannot enter {place}, so `allied` cannot list it")
def zones_stay_iranian() -> Term:
    """The Allies never hold an Off Map Zone."""
    return place.allied & place.off_map_zone


@chapter.fault("14.3.1", "The Allies have nuclear release only after Iran has used the weapons of option 16.8 or 16.11")
def release_has_a_cause() -> Term:
    """Nothing but a chemical or nuclear attack by Iran, in an Advanced game, brings nuclear release."""
    return facts.NUCLEAR_RELEASE() & (setup | ~advanced | (taken("16.8") + taken("16.11") <= 0))


@chapter.fault("17.0", f"The Allies hold nothing of Iran at setup, so `allied` cannot list {{place}}. {_IN_PLAY}")
def iran_starts_whole() -> Term:
    """At setup the Allies control no part of Iran."""
    return setup & place.allied & (place.island | (place.hex & ~facts.FOREIGN(PLACE)))


@chapter.fault("17.0", f"Nothing in {{place}} can be struck or destroyed at setup. {_IN_PLAY}")
def nothing_starts_damaged() -> Term:
    """No installation starts with a Strike or Destroyed marker."""
    return setup & ~place.in_use


@chapter.fault("17.0", f"{{unit}} cannot be eliminated at setup. {_IN_PLAY}")
def nobody_starts_eliminated() -> Term:
    """No unit starts eliminated, but for a US ship that the variant of 17.9 sends to Taiwan."""
    return setup & place.area.is_("eliminated") & ~(facts.VARIANT() & unit.naval & unit.nation.is_("US"))


@chapter.fault("2.7", f"Iran starts with all {ALL_FACILITIES} petroleum facilities. {_IN_PLAY}")
def petroleum_at_the_start() -> Term:
    """The eight petroleum facilities start in Iran's hands."""
    return setup & facts.PETROLEUM_STATED() & (facts.PETROLEUM() < ALL_FACILITIES)


@chapter.fault(
    "4.0",
    "The weather that the position gives for turn 1 is not the {chosen} that was chosen",
    {"chosen": facts.FIRST_WEATHER()},
)
def the_opening_weather() -> Term:
    """Turn 1 has the weather that is chosen before play."""
    chosen, turn = facts.FIRST_WEATHER(), facts.TURN()
    then = if_(turn <= 1, facts.WEATHER_STATED(), if_(turn <= 2, facts.LAST_WEATHER(), ""))
    return ~chosen.is_("") & ~then.is_("", chosen)


@chapter.fault("13.2.1", "The Allies cannot have Air Supremacy unless `air_superiority` is theirs")
def supremacy_is_superiority() -> Term:
    """Air Supremacy is a level of air superiority."""
    return facts.SUPREMACY_STATED() & ~facts.AIR_SUPERIORITY().is_("allied")
