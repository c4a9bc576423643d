"""16, 17.2 and 17.9: optional rules and intervention levels, what each needs, and the VP that the game starts with."""

from functools import cache
from typing import Unpack

from ....logic.terms import ONE, ZERO, Term, Texts, if_, larger, term, total
from ....rulebook.chapter import Chapter, CommonFields
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, OPENING, Census, Tally, Value
from ... import facts
from ... import vocabulary as v
from ...book.forces import SIDES
from ...book.options import INTERVENTION_OPTIONS, INTERVENTION_PAYS, INTERVENTION_VP, OPTIONS, Option
from ...book.scenario import BookScenario
from ...book.scenarios import DISTRACTION, SCENARIOS
from ...more_facts.events import JOINED_IN, LEVEL_BEFORE
from ...orders import ARRIVE, CHOOSE, INTERVENE, LEVEL, NATION, PLACE, PLACE_SSM
from ...orders import SIDES as NAMES
from ...vocabulary import Order, advanced, intervenes, level, playing, taken, turn

chapter = Chapter(Order)

INTERVENTION_AWARDS = chapter.ruling(
    "intervention-vp",
    ("16.13.3", "16.13.4", "17.2.1.2"),
    "The tables pay the non-Allied side for its own Russian or PRC help. Who gets those VP?",
    {"opponent": "The Allies, as in the Standard game.", "as-tabled": "The non-Allied side."},
)
RUSSIAN_HANDICAP = chapter.ruling(
    "russian-handicap",
    ("16.13.3.1",),
    "Can the non-Allied player be paid for weakening Russian troops who are not in the game?",
    {"needs-troops": "No: it needs Russia at level 3 or more.", "always": "Yes."},
)
PRC_AIRCRAFT = chapter.ruling(
    "prc-aircraft",
    ("16.13.4.1", "17.3.2.3"),
    "The PRC's optional aircraft need it to intervene, and aircraft come at level 2. Which level does the option need?",
    {"level-2": "Level 2 or more.", "any-level": "Any."},
)

OPPONENT = {"allied": "non_allied", "non_allied": "allied"}
_NATION_OF = {option: nation for nation, option in INTERVENTION_OPTIONS.items()}
PAID_TO = {nation: Value(f"who gains the VP for {nation}'s intervention", domain=Texts()) for nation in INTERVENTION_VP}


def price_of_level(nation: str, chosen: Term) -> Term:
    prices = INTERVENTION_VP[nation]
    return total(if_(chosen >= step, prices[step] - prices[step - 1], 0) for step in range(1, len(prices)))


def _price(option: Option) -> Term:
    """An Advanced game pays for an intervention by its level instead."""
    return if_(advanced, 0, option.vp) if option.rule in _NATION_OF else term(option.vp)


def _level_at_first(nation: str) -> Term:
    return if_(JOINED_IN(nation) >= 1, LEVEL_BEFORE(nation), level(nation))


@cache
def starting_vp(side: str) -> Term:
    levels = (
        if_(PAID_TO[nation]().is_(side), price_of_level(nation, _level_at_first(nation)), 0)
        for nation in INTERVENTION_VP
    )
    options = (_price(option) * taken(option.rule) for option in OPTIONS.values() if option.pays == side)
    return total([*levels, *options, facts.GULF_VP() if side == "non_allied" else ZERO])


def _needs(rule: str, what: str, condition: Term, **common: Unpack[CommonFields]) -> None:
    """The option cannot be taken without it."""
    name = f"{OPTIONS[rule].title} needs {what}"
    bound = if_(condition, facts.NEVER, 0)
    chapter.limit(rule, name, **common).at_most(taken(rule), bound, f"{name}.")


@chapter.premise("17.2", (CHOOSE, INTERVENE, PLACE, PLACE_SSM), "That is settled before the game begins")
def before_the_game(order: Order) -> Term:
    """Choices are made, and units set up, before the first turn."""
    return v.TURNS_PASSED(v.MOVEMENT) >= 1


for _option in OPTIONS.values():
    _rule, _paid = _option.rule, f"{_option.vp} VP to the {NAMES.get(_option.pays or '')} side"
    _when = " in a Standard game" if _rule in _NATION_OF else ""
    _conceded = _price(_option) if _option.pays != _option.chosen_by else ZERO
    _most = f"{_option.title} can be taken {'once' if _option.most == 1 else f'up to {_option.most} times'}"
    chapter.charge(_rule, CHOOSE.where(option=_rule)).adds(
        [Weight(v.VP_CONCEDED, None, _conceded)], f"{_option.title}: {_paid if _option.vp else 'no VP'}{_when}."
    )
    chapter.limit(_rule, _most).at_most(taken(_rule), _option.most, f"{_most}.")
    if not _option.standard:
        _needs(_rule, "an Advanced scenario", advanced)

for _nation, _rule in INTERVENTION_OPTIONS.items():
    _listing = (one for one in SCENARIOS.values() if any(entry.nation == _nation for entry in one.entries))
    _needs(_rule, "a scenario that lists its forces", playing(_listing) | advanced)

_needs("16.1.3", "an F/A-18 replaced under 16.1.1 or 16.1.2", taken("16.1.1") + taken("16.1.2") >= 1)
_needs("16.1.3", "France at level 2 or more", intervenes("France", 2))
_needs("16.8", "the Standard campaign or an Advanced scenario", advanced | playing([SCENARIOS["persian-incursion"]]))
_needs("16.12", "the nuclear program of 16.11", taken("16.11") >= 1)
_needs(
    "16.13.3.1",
    "Russian troops, at level 3 or more",
    intervenes("Russia", 3),
    added_by=RUSSIAN_HANDICAP.chosen("needs-troops"),
)
_needs("16.13.4.1", "the PRC to intervene", intervenes("PRC"), dropped_by=PRC_AIRCRAFT.chosen("level-2"))
_needs("16.13.4.1", "the PRC at level 2 or more", intervenes("PRC", 2), added_by=PRC_AIRCRAFT.chosen("level-2"))
_needs("16.20", "Russia or the PRC at level 2 or more", intervenes("Russia", 2) | intervenes("PRC", 2))


def _in_play(rule: str, census: Census) -> Term:
    """How many of these are in play: those of the position, and those that orders have brought."""
    entered = Tally(f"{census.name} brought into play", lasting=True)
    text = f"The {census.name} that set up or arrive are counted."
    chapter.charge(rule, (PLACE, ARRIVE)).adds([Weight(entered, None, census.weight)], text)
    return census(OPENING) + entered(NOW)


_navy_f35cs, _us_carriers = _in_play("16.1.1", v.NAVY_F35CS), _in_play("17.9", v.US_CARRIERS)

chapter.limit(
    "16.1.1", "Each USN F-35C needs this option once: there are {load}, and it is taken {bound:time}"
).at_most(_navy_f35cs, larger(taken("16.1.1"), 1), "The option is taken, and paid for, once for each aircraft.")


def _air_wings(scenario: BookScenario) -> int:
    return sum(row.gains.get("carrier air wings", 0) for row in scenario.entries if row.nation == "US")


@chapter.limit("16.1.1", "An air wing takes one USN F-35C: there are {load}, and the US has {bound:air wing} so far")
def one_to_an_air_wing() -> tuple[Term, Term]:
    """Each air wing takes one at most. After turn 1, the Reinforcement card may have brought more wings."""
    at_first = total(if_(playing([one]), _air_wings(one), 0) for one in SCENARIOS.values())
    wings = if_(advanced & (turn <= 1), larger(_us_carriers, at_first), facts.NEVER)
    most = DISTRACTION.most_us_carriers
    return _navy_f35cs, if_(facts.VARIANT() & (wings > most), most, wings)


@chapter.purpose("16.13.3.1", "the non-Allied side gains {gain} VP with no Russian troops to weaken")
def a_handicap_costs_something() -> Term:
    """The VP for weaker Russian troops are paid only where there are such troops."""
    return if_(intervenes("Russia", 3), 0, taken("16.13.3.1") * OPTIONS["16.13.3.1"].vp)


@chapter.limit("16.13", "Russia and the PRC cannot both intervene")
def one_patron() -> tuple[Term, Term]:
    """The non-Allied player has Russia or the PRC, never both (17.2.1.2 too)."""
    return if_(intervenes("Russia"), 1, 0) + if_(intervenes("PRC"), 1, 0), ONE


@chapter.limit("17.2.1", "A Standard scenario has no intervention levels: take an option of 16.13 instead")
def levels_are_advanced() -> tuple[Term, Term]:
    """Intervention levels belong to the Advanced scenarios."""
    return total(map(level, INTERVENTION_VP)), if_(advanced, facts.NEVER, 0)


def _intervention(nation: str, prices: tuple[int, ...]) -> None:
    once, opponent = f"One level is chosen for {nation}", OPPONENT[SIDES[nation]]
    tabled, disputed = INTERVENTION_PAYS[nation], INTERVENTION_PAYS[nation] != opponent
    chapter.limit("17.2.1.1", once).at_most(v.LEVELS_SET[nation](NOW), 1, f"{once}.")
    chapter.case(
        "17.2.1.2", PAID_TO[nation], tabled, dropped_by=INTERVENTION_AWARDS.chosen("opponent") if disputed else None
    ).always(f"The VP for {nation}'s level go to the {NAMES[tabled]} side.")
    chapter.case(
        INTERVENTION_OPTIONS[nation],
        PAID_TO[nation],
        opponent,
        dropped_by=INTERVENTION_AWARDS.chosen("as-tabled") if disputed else None,
        restates=not disputed,
    ).always(f"The VP for {nation}'s intervention go to the side that it fights.")
    for chosen in range(1, len(prices)):
        more = larger(prices[chosen] - price_of_level(nation, facts.LEVEL(nation)), 0)
        weight = Weight(v.VP_CONCEDED, None, if_(PAID_TO[nation]().is_(opponent), more, 0))
        text = f"{nation} at level {chosen} is worth {prices[chosen]} VP."
        chapter.charge("17.2.1.2", INTERVENE.where(nation=nation, level=chosen)).adds([weight], text)


for _nation, _prices in INTERVENTION_VP.items():
    _intervention(_nation, _prices)


@chapter.premise("17.2.1.1", INTERVENE, "{nation} is at that level already")
def only_upward(order: Order) -> Term:
    """An order for {nation} at level {level} only raises the level that the file has."""
    return NATION.select(facts.LEVEL) >= LEVEL.term


@chapter.limit("17.9", "This variant needs an Advanced scenario, with the PRC at level 2 or more")
def the_variant() -> tuple[Term, Term]:
    """The variant is laid over an Advanced scenario in which the PRC is at level 2 or more."""
    return if_(facts.VARIANT(), 1, 0), if_(advanced & intervenes("PRC", DISTRACTION.least_prc_level), 1, 0)


@chapter.limit("17.9", "In this variant the US has at most {bound:carrier group} in play, not {load}")
def two_carriers() -> tuple[Term, Term]:
    """In the variant, no more than two US carrier groups are in play."""
    return _us_carriers, if_(facts.VARIANT(), DISTRACTION.most_us_carriers, facts.NEVER)
