"""Next War: Insurgency played out by brute force, on small maps. It shares no code with the rules."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

COSTS = {"flat": 1, "rough": 2, "mountain": 3}
SAFE, WORTH = {"town": 1, "city": 2, "urban": 3}, {"town": 1, "city": 2, "urban": 4}


def touching(name, hexes):
    x, y = int(name[:2]), int(name[2:])
    side = (y, y + 1) if x % 2 == 0 else (y - 1, y)
    near = [(x, y - 1), (x, y + 1), *((x + dx, row) for dx in (-1, 1) for row in side)]
    return [one for one in (f"{a:02}{b:02}" for a, b in near) if one in hexes]


def position(rng: random.Random, columns=2, rows=3, insurgents=3, centers=3, troops=1, reach=2):
    """A seeded file, with no goals."""
    hexes = {
        f"{x:02}{y:02}": {"terrain": rng.choice(["flat", *COSTS])}
        for x in range(1, columns + 1)
        for y in range(1, rows + 1)
    }
    for name in rng.sample(sorted(hexes), centers):
        hexes[name]["center"] = rng.choice(["town", "city", "city", "urban"])
    standing = {name: {"dacs": 0, "active": 0, "pacs": 0, "coin": 0, "zoc": False} for name in hexes}
    for name in rng.sample(sorted(hexes), troops):
        standing[name]["coin"] = 1
        for near in (name, *touching(name, hexes)):
            standing[near]["zoc"] |= rng.random() < 0.5
    for _ in range(insurgents):
        name = rng.choice([name for name, one in standing.items() if one["dacs"] + one["pacs"] < 3])
        sort = rng.choice(["dacs", "dacs", "pacs"])
        standing[name][sort] += 1
        if sort == "dacs" and rng.random() < 0.3:
            standing[name]["active"] += 1
            standing[name] |= {"control": "insurgent"} if "center" in hexes[name] else {}
    components = {
        "hexes": hexes,
        "roads": [],
        "costs": {"insurgent": COSTS | {"zoc": 1}, "leg": COSTS},
        "cadres": {"movement": reach},
        "battalion": {"movement": reach},
        "safe_stacking": SAFE,
        "center_vp": WORTH,
    }
    tracks = {"phase": "start", "ip": rng.randint(0, 6), "pool": rng.randint(0, 3), "pacs": rng.randint(0, 1)}
    return {
        "format": 1,
        "game": "next-war-insurgency",
        "components": components,
        "position": tracks | {"hexes": standing},
    }


def ends(start, allowance, step):
    """Every hex in which a move can end. `step` gives each next hex, its cost, and whether the move must stop there."""
    found = {start}

    def walk(at, left):
        for near, cost, stop in step(at):
            if cost <= left:
                found.add(near)
                if not stop:
                    walk(near, left - cost)

    walk(start, allowance)
    return sorted(found)


def terror(active, defenders):
    return Fraction(3 * sum(die + active - defenders >= 7 for die in range(10)), 10)


class Insurgents:
    """A state is the sorted units, each (hex, sort), with the centers held, the IP and the pool."""

    def __init__(self, file):
        self.hexes, self.position = file["components"]["hexes"], file["position"]
        self.reach, self.standing = file["components"]["cadres"]["movement"], self.position["hexes"]
        counts = (
            ((name, sort), count)
            for name, one in self.standing.items()
            for sort, count in (("dac", one["dacs"] - one["active"]), ("active", one["active"]), ("pac", one["pacs"]))
        )
        held = frozenset(name for name, one in self.standing.items() if one.get("control") == "insurgent")
        units = tuple(sorted(unit for unit, count in counts for _ in range(count)))
        self.start = units, held, self.position["ip"], self.position["pool"]

    def stacked(self, units):
        places = [name for name, _ in units]
        return all(places.count(name) <= (3 if self.hexes[name]["terrain"] == "mountain" else 4) for name in places)

    def destinations(self, start):
        def step(at):
            for near in touching(at, self.hexes):
                zone = self.standing[at]["zoc"] or self.standing[near]["zoc"]
                if not self.standing[near]["coin"]:
                    yield near, COSTS[self.hexes[near]["terrain"]] + zone, False

        return [start] if self.standing[start]["coin"] else ends(start, self.reach, step)

    def before_reinforcements(self, units, held):
        """Each way to move, flip and terrorize: the units and centers that it leaves, with its most VP."""
        best = {}
        choices = [
            [
                (to, how)
                for to in self.destinations(at)
                for how in {"dac": ["dac", "active"], "pac": ["pac", "terror"]}.get(sort, [sort])
            ]
            for at, sort in units
        ]
        for after in filter(self.stacked, product(*choices)):
            attempts = [at for at, how in after if how == "terror"]
            if all(self.hexes[at].get("center") in ("city", "urban") for at in attempts):
                active = {name: after.count((name, "active")) for name in self.hexes}
                now = frozenset(
                    name
                    for name, one in self.hexes.items()
                    if "center" in one
                    and active[name]
                    >= (1 if name in held else 99 if self.standing[name]["coin"] else SAFE[one["center"]])
                )
                vp = sum(terror(active[at], self.standing[at]["coin"]) for at in attempts)
                vp += sum(WORTH[self.hexes[name]["center"]] * (1 if name in now else -1) for name in now ^ held)
                key = tuple(sorted(unit for unit in after if unit[1] != "terror")), now
                best[key] = max(best.get(key, vp), vp)
        return best

    def reinforcements(self, units, held, ip, pool):
        """Each state after the phase, with the IP that it took."""
        halves = sum(1 if self.hexes[name]["center"] == "town" else 2 for name in held)
        ip += (halves + 1) // 2
        open_ = [name for name in self.hexes if not self.standing[name]["zoc"]]
        empty = [name for name in open_ if not self.standing[name]["coin"]]
        sites = [name for name in self.hexes if name in empty or "center" in self.hexes[name]]
        rallies = [
            [unit, (unit[0], "dac")] if unit[1] == "pac" and "center" in self.hexes[unit[0]] else [unit]
            for unit in units
        ]
        for rallied in set(product(*rallies)):
            left = pool - sum(old != new for old, new in zip(units, rallied, strict=True))
            for bought in (one for count in range(left + 1) for one in combinations_with_replacement(sites, count)):
                if (cost := sum(2 if name in held else 4 for name in bought)) <= ip:
                    for pacs in (
                        one for n in range(self.position["pacs"] + 1) for one in combinations_with_replacement(open_, n)
                    ):
                        after = (*rallied, *((name, "dac") for name in bought), *((name, "pac") for name in pacs))
                        if self.stacked(after):
                            yield (tuple(sorted(after)), held, ip - cost, left - len(bought)), cost

    def most_vp(self, turns):
        last_turn = cache(lambda units, held: max(self.before_reinforcements(units, held).values()))

        @cache
        def best(state, left):
            if left == 1:
                return last_turn(*state[:2])
            ways = self.before_reinforcements(*state[:2]).items()
            return max(
                vp + best(after, left - 1) for now, vp in ways for after, _ in self.reinforcements(*now, *state[2:])
            )

        return best(self.start, turns)

    def best_score(self, goals):
        def worth(units, held):
            def met(goal):
                if "control" in goal:
                    return goal["control"] in held
                sorts = ["pac"] if "pacs" in goal else ["dac", "active"]
                return sum(units.count((goal.get("dacs") or goal["pacs"], sort)) for sort in sorts) >= goal["count"]

            return sum(goal["worth"] for goal in goals if met(goal))

        ways = self.before_reinforcements(*self.start[:2])
        return max(
            worth(*after[:2]) - cost for now in ways for after, cost in self.reinforcements(*now, *self.start[2:])
        )


def coin_destinations(file, start):
    """For a Leg unit, with the file's `battalions` where they begin."""
    hexes, standing = file["components"]["hexes"], file["position"]["hexes"]

    def armed(name):
        return standing[name]["coin"] + standing[name].get("battalions", 0)

    def held(name):
        return standing[name].get("control") == "insurgent"

    def step(at):
        for near in touching(at, hexes):
            sources = [one for one in (near, *touching(near, hexes)) if standing[one]["active"]]
            zone = not armed(near) and any(not held(one) and not armed(one) for one in sources)
            there, center = standing[near], "center" in hexes[near]
            if center or not there["active"]:
                yield near, COSTS[hexes[near]["terrain"]] + zone, center and there["dacs"] + there["pacs"] > 0

    return ends(start, file["components"]["battalion"]["movement"], step)
