"""Random statements and goals in the rule language. Most are well formed; some have a wrong sort, or a wrong byte."""

from dataclasses import dataclass

from .damage import damaged


@dataclass
class Words:
    """Some of a game's words, by the sort of thing and then by sort."""

    unit: dict
    place: dict
    verbs: tuple
    units: tuple
    places: tuple


class Expressions:
    def __init__(self, rng, words):
        self.rng, self.words = rng, words

    def of(self, sort, scope, depth=3):
        """`scope` maps each name to `unit`, `place` or `order`, and may hold `path`."""
        rng = self.rng
        sort = rng.choice(("truth", "number", "unit", "place")) if rng.random() < 0.004 else sort

        def inner(sort, scope=scope):
            return self.of(sort, scope, depth - 1)

        if sort in ("unit", "place"):
            return self._thing(sort, scope)
        if depth <= 0 or rng.random() < 0.15:
            owner = rng.choice(("unit", "place"))
            plain = ("true", "turn > 1") if sort == "truth" else ("turn", "0", "1", "2", "-3", "0.5", "9999")
            own = rng.choice(getattr(self.words, owner)[sort])
            return rng.choice(plain) if rng.random() < 0.25 else f"({self._thing(owner, scope)}.{own})"
        if rng.random() < 0.45:
            name, (member, among) = f"x{len(scope)}", self._set(scope)
            within = scope | {name: member}
            head = rng.choice(("any", "all") if sort == "truth" else ("count", "sum"))
            test = f" if {inner('truth', within)}" if rng.random() < 0.6 else ""
            return f"{head}({name if head == 'count' else inner(sort, within)} for {name} in {among}{test})"
        if sort == "number":
            sign = rng.choice("+-+-*")
            forms = (f"{{n}} {sign} {{n}}", "min({n}, {n})", "{n} if {t} else {n}", "{n} // 2", "abs({n})")
        else:
            forms = ("{t} and {t}", "{t} or {t}", "not {t}", "{n} >= {n}", "{n} == {n}", "{u} != {u}", "{p} == {p}")
            forms += ("{u} in {p}.units", "{p} in {p}.neighbours")
        form = rng.choice(forms)
        for blank, wanted in (("{t}", "truth"), ("{n}", "number"), ("{u}", "unit"), ("{p}", "place")):
            while blank in form:
                form = form.replace(blank, inner(wanted), 1)
        return f"({form})"

    def _thing(self, sort, scope):
        ends = ("unit",) if sort == "unit" else ("origin", "target")
        near = [name for name, one in scope.items() if one == sort]
        near += [f"{name}.{end}" for name, one in scope.items() if one == "order" for end in ends]
        if near and self.rng.random() < 0.9:
            return self.rng.choice([*near, near[-1], near[-1]])
        return f"{sort}s['{self.rng.choice(getattr(self.words, sort + 's'))}']"

    def _set(self, scope):
        place = self._thing("place", scope)
        sets = [("unit", "units"), *[("unit", f"{place}.units")] * 3, ("place", "places"), ("order", "orders")]
        sets += [("place", f"{place}.neighbours"), ("order", f"{place}.arrivals"), ("order", f"{place}.departures")]
        return self.rng.choice(sets + ([("place", "path"), ("place", "via")] if "path" in scope else []))

    def sections(self):
        """House rules and goals, for a scenario."""
        rng, place = self.rng, {"place": "place"}
        order, verb = {"unit": "unit", "origin": "place", "target": "place", "path": ""}, rng.choice(self.words.verbs)
        word = rng.choice(["mine", *self.words.place["number"]])
        rule = rng.choice(
            (
                lambda: {rng.choice(("allow", "forbid", "permit")): verb, "when": self.of("truth", order)},
                lambda: {"charge": verb, "amount": self.of("number", order)},
                lambda: {"limit": self.of("number", place), "to": self.of("number", place)},
                lambda: {"set": f"place.{word}", "to": self.of("number", place), "when": self.of("truth", place, 1)},
                lambda: {"income": self.of("number", {})},
                lambda: {rng.choice(("warn", "never")): self.of("truth", {"unit": "unit", **place})},
            )
        )()
        if rng.random() < 0.25:
            key = rng.choice(list(rule))
            rule[key] = damaged(rng, rule[key].encode()).decode(errors="surrogateescape")
        goal = {"want": self.of("truth", {}, 2)} if rng.random() < 0.5 else {"each": self.of("number", {}, 2)}
        return {"house_rules": [{"id": "H1", **rule}], "goals": [goal | {"worth": rng.choice((-2, 1, 3))}]}
