"""Find the best turn on a tiny position by trying everything."""

from itertools import product

from .referee import Turn, judge

# Another order in the same phase can cure these faults, by making room.
CROWDING = {"8.5", "8.9"}


def best(scenario):
    """The best score and the fewest orders that reach it, or None if the required goals cannot be met."""
    results = [(ruling.score, len(orders)) for orders, ruling in _judged(scenario) if ruling.score is not None]
    return max(results, key=lambda result: (result[0], -result[1]), default=None)


def legal_turns(scenario):
    """Every legal order list that could matter to a ground or strike goal.

    Of the lists that reach the same board at the same cost, a shortest one stands for all. Strikes go only to zones
    with a strike goal, and drones are bought only to be flown.
    """
    return (orders for orders, _ in _judged(scenario))


def _judged(scenario):
    targets = sorted({goal["strike"] for goal in scenario.get("goals", []) if "strike" in goal})
    for turn, moves in _boards(scenario):
        for strikes in _combinations(turn, Turn.air_missions, _sorties(turn, targets)):
            for drones in _drone_strikes(turn, targets):
                orders = moves + strikes + drones
                ruling = judge({**scenario, "orders": orders})
                if ruling.legal:
                    yield orders, ruling


def _boards(scenario):
    """Each board that can stand after air movement, with a shortest order list that leads to it."""
    reached = [(Turn(scenario), [])]
    for phase, menus in (
        (Turn.mobilization, _mobilizations),
        (Turn.refit, _refits),
        (Turn.restaging, _stagings),
        (Turn.ground_movement, _marches),
        (Turn.air_movement, _flights),
    ):
        shortest = {}
        for turn, earlier in reached:
            for orders in _combinations(turn, phase, menus(turn)):
                new = turn.after(phase, orders)
                key = frozenset(new.where.items()), frozenset(new.reduced), frozenset(new.face_down.items()), new.spent
                if not new.broken and (key not in shortest or len(earlier + orders) < len(shortest[key][1])):
                    shortest[key] = new, earlier + orders
        reached = list(shortest.values())
    return reached


def _combinations(turn, phase, menus):
    """Every way to take at most one order from each menu, leaving out orders that are at fault by themselves."""
    choices = [[None, *(order for order in menu if _possible(turn, phase, order))] for menu in menus]
    return ([order for order in picked if order] for picked in product(*choices))


def _possible(turn, phase, order):
    return turn.after(phase, [order]).broken <= CROWDING


def _mobilizations(turn):
    for name in turn.units:
        yield [{"demobilize": name}, *({"mobilize": name, "to": to} for to in [*turn.staging, *turn.zones])]
    for zone in turn.zones:
        yield [{"recruit": count + 1, "to": zone} for count in range(len(turn.unplaced_allies()))]


def _refits(turn):
    return [[{"refit": name}] for name in turn.where]


def _stagings(turn):
    return [[{"stage": name, "to": area} for area in turn.staging] for name in turn.where]


def _marches(turn):
    """For each unit, one legal march to each place that it can reach."""
    for name, start in turn.where.items():
        paths = [[place] for place in [*turn.staging, *turn.zones]]
        for path in paths:
            if len(path) < 3 and frozenset([start, path[0]]) in turn.borders:
                paths.extend([*path, zone] for zone in turn.zones if frozenset([path[-1], zone]) in turn.borders)
        by_end = {}
        for path in paths:
            order = {"march": name, "path": path}
            if path[-1] != start and path[-1] not in by_end and _possible(turn, Turn.ground_movement, order):
                by_end[path[-1]] = order
        yield list(by_end.values())


def _flights(turn):
    places = [*turn.staging, *turn.zones]
    return [[{kind: name, "to": to} for kind in ("transfer", "assault") for to in places] for name in turn.where]


def _sorties(turn, targets):
    return [[{"strike": name, "at": zone} for zone in targets] for name in turn.where if turn.type(name) == "air"]


def _drone_strikes(turn, targets):
    """Every way to share drones among the targets, with the purchase that it takes."""
    mix = turn.assets.get("drone", {}).get("count", 0)
    targets = [zone for zone in targets if turn.hostile(zone)]
    for counts in product(range(mix + 1), repeat=len(targets)):
        if sum(counts) <= mix:
            lacking = sum(counts) - turn.ready.get("drone", 0)
            purchase = [{"buy": "drone", "count": lacking}] if lacking > 0 else []
            yield purchase + [
                {"strike": "drone", "at": zone, "count": count}
                for zone, count in zip(targets, counts, strict=True)
                if count
            ]
