"""One zone's dice, by listing every draw and every number of hits, in fractions. It shares no code with the product.

A Coalition unit is a dict with `sides`, a list of (factor, elite), and perhaps `arm` ("air" or "drone"), `flown`,
`sof` and `worth` (of each step). An Islamist is (type, factor, elite).
"""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import product

UNITS = ("high value target", "base", "air defence", "fighters", "terrorists")


@dataclass(frozen=True)
class Zone:
    cover: int = 0
    ties_won: bool = False
    mood: int = 0
    ambushers: int = 0


@dataclass(frozen=True)
class State:
    chance: Fraction
    ours: list
    theirs: list
    unseen: int = 0
    markers: tuple = ()
    log: Counter = field(default_factory=Counter)

    def noting(self, *entries, **changes):
        return replace(self, log=self.log + Counter(entries), **changes)

    def times(self, chance):
        return replace(self, chance=self.chance * chance)

    @property
    def ground(self):
        return [unit for unit in self.ours if "arm" not in unit]


def turn(ours, revealed, hidden, pool, zone, edge=False, isr=0):
    """The states after the attack, and after the counterattack."""
    states = list(_reveal(State(Fraction(1), ours, list(revealed), hidden), pool, zone, isr))
    states = [after for state in states for after in _air_defence(state)]
    states = [after for state in states for after in _strike(state, zone)]
    attacked = [after for state in states for after in _battle(state, zone, edge, "edge")]
    return attacked, [_admin(after) for state in attacked for after in _battle(state, zone, False, "later edge")]


def chance(states, test):
    return float(sum(state.chance for state in states if test(state)))


def mean(states, measure):
    return float(sum(state.chance * measure(state) for state in states))


def cleared(state):
    return not state.theirs and not state.unseen


def held(state):
    return cleared(state) and bool(state.ground)


def _reveal(state, pool, zone, isr):
    missed = Fraction(1, 2) ** isr if state.unseen else 1
    for by_isr, share in ((True, 1 - missed), (False, missed)):
        if share and not (by_isr or state.ground):
            yield state.times(share)
        elif share:
            spare = len(pool) - state.unseen
            seen, face_down = (zone.ambushers, 0) if state.ground else (0, zone.ambushers)
            for hand, drawn in _hands(tuple(sorted(pool)), state.unseen, seen, spare).items():
                unseen = min(face_down * [one[0] for one in hand].count("ambush"), spare)
                types = [
                    one[0] for one in hand if one[0] == "rescue" or (one[0] == "terror spectacular" and not by_isr)
                ]
                theirs = state.theirs + [one for one in hand if one[0] in UNITS]
                yield replace(state.times(share * drawn), theirs=theirs, unseen=unseen, markers=tuple(types))


@cache
def _hands(pool, count, ambushers, spare):
    if not count or not pool:
        return {(): Fraction(1)}
    hands = Counter()
    for at, one in enumerate(pool):
        more = min(ambushers, spare) if one[0] == "ambush" else 0
        for rest, drawn in _hands(pool[:at] + pool[at + 1 :], count - 1 + more, ambushers, spare - more).items():
            hands[tuple(sorted((one, *rest)))] += drawn / len(pool)
    return hands


@cache
def _rolls(factors):
    """The chance of each pair of hits and sixes."""
    rolls = product(range(1, 7), repeat=len(factors))
    seen = Counter(
        (sum(roll <= factor for roll, factor in zip(one, factors, strict=True)), one.count(6)) for one in rolls
    )
    return [(hits, sixes, Fraction(ways, 6 ** len(factors))) for (hits, sixes), ways in seen.items()]


@cache
def _hits(factors):
    odds = Counter()
    for hits, _, share in _rolls(tuple(sorted(factors))):
        odds[hits] += share
    return list(odds.items())


def _kill(state, hits):
    order = sorted(state.theirs, key=lambda one: (one[0] == "terrorists", -one[1], not one[2], UNITS.index(one[0])))
    return state.noting(*(entry for one in order[:hits] for entry in ("kills", one[0])), theirs=order[hits:])


def _wound(state, hits, may_take):
    for _ in range(hits):
        targets = [unit for unit in state.ours if may_take(unit)]
        if not targets:
            break
        whole = [unit for unit in targets if len(unit["sides"]) == 2]

        def cost(unit):
            (front, elite), (back, still_elite) = unit["sides"][0], unit["sides"][-1]
            return (
                front - back,
                elite != still_elite,
                unit["sides"],
                "arm" not in unit,
                unit.get("sof", False),
                unit.get("worth", 0),
            )

        unit = min(whole or targets, key=cost)
        rest = [one for one in state.ours if one is not unit] + [unit | {"sides": unit["sides"][1:]}] * bool(whole)
        state = state.noting(
            "steps", "reduction" if whole else "elimination", ("worth", unit.get("worth", 0)), ours=rest
        )
    return state


def _air_defence(state):
    for hits, share in _hits(tuple(one[1] for one in state.theirs if one[0] == "air defence")):
        yield _wound(state, hits, lambda unit: unit.get("arm") == "air" or unit.get("flown")).times(share)


def _strike(state, zone):
    factors = [unit["sides"][0][0] - zone.cover * (unit["arm"] == "air") for unit in state.ours if "arm" in unit]
    for hits, sixes, share in _rolls(tuple(factors) if state.theirs else ()):
        yield _kill(state, hits).noting(*["collateral"] * sixes, ours=state.ground).times(share)


def _battle(state, zone, bought, name):
    spectacular = "terror spectacular" in state.markers
    state = replace(state, markers=tuple(one for one in state.markers if one == "rescue"))
    if not (state.ground and state.theirs):
        yield state
        return
    ours = any(unit["sides"][0][1] for unit in state.ground) + bought
    theirs = any(one[2] for one in state.theirs) + zone.mood + spectacular
    leads = [a + ours - b - theirs for a in range(1, 7) for b in range(1, 7)]
    first = Fraction(sum(lead > 0 or (lead == 0 and zone.ties_won) for lead in leads), 36)
    for order, share, entry in (((_we_fire, _they_fire), first, "won"), ((_they_fire, _we_fire), 1 - first, "lost")):
        for middle in order[0](state.noting(f"{name} {entry}").times(share)):
            for end in order[1](middle):
                gone = [one for one in end.theirs if one[0] == "terrorists"]
                end = end.noting(
                    *["kills", "terrorists"] * len(gone), theirs=[one for one in end.theirs if one not in gone]
                )
                decided = spectacular and bool(end.ground) != bool(end.theirs)
                yield end.noting("stake won" if end.ground else "stake lost") if decided else end


def _we_fire(state):
    return (
        _kill(state, hits).times(share) for hits, share in _hits(tuple(unit["sides"][0][0] for unit in state.ground))
    )


def _they_fire(state):
    for hits, share in _hits(tuple(one[1] for one in state.theirs)):
        yield _wound(state, hits, lambda unit: True).times(share)


def _admin(state):
    rescued = any(unit.get("sof") for unit in state.ground)
    return state.noting(*["stake won" if rescued else "stake lost"] * len(state.markers))
