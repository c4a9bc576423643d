"""Next War: Insurgency, as the solvers see it. The two sides pay in different points."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..engine.game import Game, Scenario
from ..engine.turn import Turn
from ..logic.terms import ONE, Const, Term
from ..rulebook.chapter import chapters_in
from ..rulebook.orders import Weight
from ..rulebook.symbols import NOW, OTHER, PLACE
from ..rulebook.user_rules import EARNED, FORFEITED
from . import facts, goals, orders, vocabulary
from .rules import control, firepower, reconstitution, terror
from .vocabulary import STACKS, last_place, place

_CHAPTERS = chapters_in(
    f"{__package__}.rules",
    "cadres movement infiltration combat ambush defence machines terror reconstitution control clearing breakdowns "
    "packets special_forces firepower support battles checks first_player position left_out",
)

_AXIOMS = (
    place.land | ~(place.is_center | place.installation),
    ~(place.is_(last_place) & facts.ADJACENT(OTHER, PLACE)),
)


def _summary(turn: Turn) -> dict[str, Any]:
    def known(subject: Term) -> int | None:
        found = turn.read(turn.rules.expand(subject))
        return int(found.low) if isinstance(found, Const) else None

    left = reconstitution.funds + EARNED(NOW) - FORFEITED(NOW) - reconstitution.spent
    return {"ip_income": known(reconstitution.income), "ip_left": known(left)}


def _summary_lines(summary: Mapping[str, Any]) -> list[str]:
    income, left = summary["ip_income"], summary["ip_left"]
    return [] if income is None or left is None else [f"IP: an income of {income}, and {left} left."]


def _for_coin(scenario: Scenario, unit: str) -> Scenario:
    budget = scenario.budget if scenario.game.currency == COIN_GAME.currency else None
    game = replace(scenario.game, currency=COIN_GAME.currency, funds=None, spent=COIN_GAME.spent)
    return replace(scenario, game=game, budget=budget, enemy=goals.ENEMY_OF["coin"])


GAME = Game(
    name="next-war-insurgency",
    title="Next War: Insurgency",
    steps=vocabulary.STEPS,
    forms=orders.FORMS,
    statements=tuple(statement for chapter in _CHAPTERS for statement in chapter.statements),
    rulings=tuple(ruling for chapter in _CHAPTERS for ruling in chapter.rulings),
    axioms=_AXIOMS,
    censuses=vocabulary.CENSUSES,
    geography=(facts.AREA, facts.TERRAIN, facts.CENTER),
    joins=(facts.ADJACENT,),
    currency="IP",
    funds=reconstitution.funds,
    spent=reconstitution.spent,
    opening=(*(stack.opening for stack in STACKS), *control.OPENING),
    carried=(
        Weight(vocabulary.TURNS_PASSED, None, ONE),
        *(stack.carried for stack in STACKS),
        *(weight for module in (control, terror, reconstitution, firepower) for weight in module.CARRIED),
    ),
    sequence="6.1",
    scarcity="2.7.3",
    summary=_summary,
    summary_lines=_summary_lines,
    for_unit=_for_coin,
    gambles=orders.GAMBLES,
    focus=goals.focus,
    not_encoded={
        "1.2, 2.3": "a second colour of insurgents, and regular units on their side",
        "2.2.1, 5.2": "COIN stacking and port capacity, which are in the series rules",
        "2.2, 6.4.1": "sea and air transport, amphibious assaults, and any move by a ship or helicopter",
        "2.3, 2.3.3, 2.5, 2.7.1.1": "the losses, Strike markers and IP that come of combat and clearing",
        "2.3, 6.3.1, 6.9": "the flip of a unit that is attacked or found, and the removal of a PAC that is found",
        "2.3.5, 6.3.1, 6.3.2, 6.5": "the results of raids, searches and strikes, whose tables we lack",
        "2.3.4": "the advance after combat, which is reported and has no order",
        "2.3.5": "which COIN units other than infantry and armor can be raided",
        "2.4": "a flip in the middle of a COIN move: it comes before them all",
        "2.4.1, 2.6, 6.13": "supply",
        "2.4.1, 6.2.1.1, 6.2.1.2": "the placing of the COIN side's Clearing markers, and what a clearing's roll takes",
        "5.1": "the MEU HQ that comes with Marine battalions",
        "5.2.1, 5.2.2": "the Air Points and Replacement Points that come and go with a packet",
        "6.4.2, 6.6, 7.3": "Air Points, air defence and airmobile movement",
        "6.5, 6.5.1, 6.11": "the range of any fire, and how many helicopters, HQs and guns are free but for attacks",
        "6.8, 6.10, 6.12, 6.14": "what the supplement only drops from the series rules, or leaves to its tables",
        "6.9": "the number of Electronic Detection attempts",
        "7.1": "weather",
    },
    leaves_out=(
        "No die is rolled: an infiltration, refusal, raid or search is taken to succeed, and a fight to remove nobody. "
        "The series rules are left out, but for what the components state."
    ),
    between_turns="The enemy stands still from turn to turn. Control and income are worked out afresh in each.",
    map_leaves_out="Only the hexes that the file describes or names are considered.",
)
COIN_GAME = replace(GAME, currency="VP", funds=None, spent=firepower.vp_given, scarcity="5.1")
