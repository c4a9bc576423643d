"""Ways in which Staffwork and the naive referee must agree on a game in the rule language. Each gives its outcome."""

import random
from dataclasses import replace

import pytest

from helpers import seeded
from helpers.naive import own_brute, own_games
from helpers.naive.own_referee import Game, referee
from staffwork import api
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check.legality import check_position
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.plan.optimum import optimum
from staffwork.solvers.plan.solver import Solver
from staffwork.solvers.plan.widening import Models

TIME = 600
MOST = 5000
"""How many sets of orders brute force may try."""
QUESTIONS = {
    "check": 5000,
    "plan": 2000,
    "like units": 500,
    "fix": 1000,
    "reach": 1000,
    "never": 200,
    "check with unknowns": 2000,
    "plan with unknowns": 1000,
}
"""With how many seeds the long campaign asks each."""


def ruling_on(data, orders, turns=1):
    game = Game(data)
    return referee(game, [game.read_order(one) for one in orders], turns)


def one_verdict(data):
    """The verdict and the price of its orders."""
    data = data | {"goals": []}
    ruling, answer = ruling_on(data, data["orders"]), api.check(api.load(data), other_rulings=False)
    assert answer.verdict == ("illegal" if ruling.broken else "legal"), (ruling.broken, answer.violations)
    assert ruling.broken or answer.np_spent == pytest.approx(float(ruling.spent)), "price"
    if not ruling.broken and not any("turn" in one for one in data["orders"]):
        assert {one.rule for one in answer.effects} == set(ruling.view.warnings()), "warnings"
    return answer.verdict


def one_optimum(data, turns=1, engines=("cpsat", "z3")):
    """The status, the score and the fewest orders, around any orders that it has."""
    game = Game(data)
    best = own_brute.best_plan(game, turns, [game.read_order(one) for one in data.get("orders", [])], most=MOST)
    for engine in engines:
        answer = api.plan(api.load(data), engine=engine, turns=turns, time_limit=TIME)
        assert answer.status == ("optimal" if best else "impossible"), (answer.status, best)
        if best:
            assert ruling_on(data, answer.orders, turns).score == best.value, ("score", answer.orders, best)
            assert answer.score == pytest.approx(float(best.value)), "stated score"
            assert (len(answer.orders), answer.fewest_orders) == (len(best.orders), True), "fewest orders"
    return answer.status


def like_units_lose_nothing(data, turns):
    """Past the reach of brute force, counting like units gives what following each one does."""
    answer = api.plan(api.load(data), turns=turns, time_limit=TIME)
    scenario = replace(seeded.read(data), turns=turns)
    if check_position(scenario).verdict == "illegal":
        return "illegal position"
    plain = optimum(Models(scenario, Options(plain=True)), Solver("cpsat", Clock(TIME)))
    assert answer.status == plain.status
    if plain.best:
        assert (ruling_on(data, answer.orders, turns).score, len(answer.orders)) == (
            plain.best.score,
            len(plain.best.orders),
        )
    return answer.status


def one_repair(data):
    """How few changes make its orders legal."""
    data = data | {"goals": []}
    game = Game(data)
    fewest = own_brute.fewest_changes(game, [game.read_order(one) for one in data["orders"]], most=MOST)
    answer = api.fix(api.load(data), time_limit=TIME)
    assert answer.status == ("impossible" if fewest is None else "optimal"), (answer.status, fewest)
    if fewest is None:
        return "impossible"
    assert answer.changes == fewest, ("changes", answer.orders, fewest)
    turns = max((game.read_order(one).turn - game.opening.turn for one in data["orders"]), default=0) + 1
    assert not ruling_on(data, answer.orders, turns).broken, "mended orders"
    return "mended" if fewest else "legal"


def one_reach(data, unit):
    """Where the unit can end the turn, and whether by itself."""
    data = data | {"goals": []}
    expected = own_brute.reach(Game(data), unit, most=MOST)
    answer = api.reach(api.load(data), unit, time_limit=TIME)
    assert answer.complete
    assert {way.place: (way.alone, len(way.orders)) for way in answer.ways} == expected, (answer.ways, expected)
    for way in answer.ways:
        ruling = ruling_on(data, way.orders)
        assert (ruling.broken, ruling.view.where[unit]) == (set(), way.place), "way"
    return "with help" if any(not way.alone for way in answer.ways) else "alone"


def one_exploit(data, condition, turns):
    """The fewest orders that defeat a `never`."""
    never = {"id": "N1", "never": condition}
    data = data | {"goals": [], "game": data["game"] | {"rules": [*data["game"]["rules"], never]}}
    fewest = own_brute.fewest_orders(Game(data), condition, turns, most=MOST)
    findings = api.audit(api.load(data), turns=turns).to_json()["findings"]
    found = [one["witness"]["scenario"] for one in findings if one["kind"] == "exploit" and "N1" in one["rules"]]
    assert [len(one.get("orders", [])) for one in found] == ([] if fewest is None else [fewest]), (found, fewest)
    return "exploit" if found else "none"


def sure_verdict(blank, fillings):
    """With values left out, `legal` and `illegal` hold however they are filled in."""
    verdict = api.check(api.load(blank | {"goals": []}), other_rulings=False).verdict
    broken = {bool(ruling_on(one | {"goals": []}, blank["orders"]).broken) for one in fillings}
    assert verdict == "undetermined" or broken == {verdict == "illegal"}, verdict
    return verdict


def sure_plan(blank, fillings, turns):
    """With values left out, a plan is as good as it says, and `impossible` holds, however they are filled in."""
    answer = api.plan(api.load(blank), turns=turns, time_limit=TIME)
    # A plan takes the position to be legal.
    fillings = [one for one in fillings if not own_brute.is_illegal(Game(one))]
    for one in fillings if answer.status in ("optimal", "feasible") else ():
        score = ruling_on(one, answer.orders, turns).score
        assert score is not None, ("legal", answer.orders, one["components"])
        assert answer.score is None or score >= answer.score - 1e-6, "score"
    for one in fillings[:3] if answer.status == "impossible" else ():
        assert own_brute.best_plan(Game(one), turns, most=MOST) is None, "impossible"
    return answer.status


def question(name, seed):
    """One of the functions above, and what to call it with."""
    rng = random.Random(seed)
    if name == "like units":
        return like_units_lose_nothing, own_games.scenario(rng, more_units=3)
    data, turns = own_games.scenario(rng)
    with_orders = data | {"orders": own_games.orders(rng, data, turns, slips=0.25 if name == "fix" else 0.08)}
    match name:
        case "check":
            return one_verdict, [with_orders]
        case "plan":
            return one_optimum, [data | {"orders": with_orders["orders"][:1] if seed % 5 == 0 else []}, turns]
        case "fix":
            return one_repair, [with_orders]
        case "reach":
            return one_reach, [data, rng.choice(list(Game(data).in_play))]
        case "never":
            return one_exploit, [data, next((one["want"] for one in data["goals"] if "want" in one), "false"), turns]
        case "check with unknowns":
            return sure_verdict, own_games.with_blanks(rng, with_orders)
        case "plan with unknowns":
            return sure_plan, [*own_games.with_blanks(rng, data), turns]


def trial(name, seed):
    ask, arguments = question(name, seed)
    try:
        return ask(*arguments)
    except own_brute.TooLarge:
        return "too large for brute force"
    except api.InputError as error:
        if not any(words in str(error) for words in ("would be too large", "inside a set of orders")):
            raise
        return "refused as past a stated limit"
