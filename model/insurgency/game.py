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
from .rules import control
from .rules.coin import replacement_points
from .rules.fighting import firepower
from .rules.insurgents import reconstitution, terror
from .vocabulary import STACKS, last_place, place

_CHAPTERS = chapters_in(
    f"{__package__}.rules",
    "insurgents.cadres movement insurgents.infiltration fighting.combat insurgents.ambush fighting.defence "
    "fighting.armor insurgents.terror insurgents.reconstitution control fighting.clearing coin.breakdowns "
    "coin.packets coin.special_forces fighting.firepower fighting.support fighting.battles fighting.checks "
    "fighting.aftermath coin.replacement_points coin.supply coin.assets first_player position assurances left_out",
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
        *(
            weight
            for module in (control, terror, reconstitution, firepower, replacement_points)
            for weight in module.CARRIED
        ),
    ),
    sequence="6.1",
    scarcity="2.7.3",
    summary=_summary,
    summary_lines=_summary_lines,
    for_unit=_for_coin,
    gambles=orders.GAMBLES,
    focus=goals.focus,
    not_encoded={
        "1.2, 2.3": "the series' DRM for mixed nationalities, for a second colour of insurgents or regular allies",
        "2.2, 6.4.1, 6.6": "the series' sea, air and airmobile movement, and so the fire that a landing draws",
        "2.2.1, 5.2": "the series' COIN stacking and port capacity",
        "2.3, 2.3.3, 2.5": "how the series rules take the losses and Strike markers of a combat or a clearing",
        "2.3.5": "the series' list of what can be raided",
        "2.3.5, 6.3.1, 6.3.2, 6.5, 6.9": "the series' tables for raids, searches and strikes, and so their results",
        "2.4.1, 6.2.1.1, 6.2.1.2": "the series' drawing of Clearing markers, and when a clearing changes control",
        "2.6": "what the series rules do to a unit that is out of supply",
        "6.4.2, 6.4.2.1": "the Air Points table and the Insurgency ADF chart",
        "6.5, 6.5.1, 6.11": "the series' ranges, and how often a helicopter, HQ or gun fires outside an attack",
        "6.8, 6.10, 6.14": "the series' UN Resolutions, Aerial Recon and Auto Victory, which the supplement drops",
        "6.12": "the Replacement and Reconstitution Table, for a COIN unit that is eliminated",
        "7.1": "the series' weather table, and what weather does",
    },
    leaves_out=(
        "No die is rolled: an infiltration, refusal, raid or search is taken to succeed, and a fight to remove nobody. "
        "The series rules are left out, but for what the components state."
    ),
    between_turns="The enemy stands still from turn to turn. Control and income are worked out afresh in each.",
    map_leaves_out="Only the hexes that the file describes or names are considered.",
)
COIN_GAME = replace(GAME, currency="VP", funds=None, spent=firepower.vp_given, scarcity="5.1")
