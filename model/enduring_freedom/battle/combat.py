"""The fights of a position, as the solvers ask about them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property, partial

from ...chance.dice import Event, Odds, mixed
from ...engine.dice.combat import Force, Member, TooLarge
from ...engine.game import Scenario, rules_of
from ...engine.turn import Turn
from ...logic.evaluate import atoms, extreme, number, substitute
from ...logic.terms import ONE, TRUE, ZERO, Atom, Const, Plain, Term, if_
from ...rulebook.attributes import changed
from ...rulebook.messages import listed
from ...rulebook.symbols import NOW, UNIT, Piece
from .. import facts
from .. import vocabulary as v
from ..board import Board, mix_look_ups
from ..charts import TERRAIN_ROWS, Charts, JihadLevel, TerrainRow
from ..components import Islamists
from ..orders import STRIKE
from ..rules.setup import STARTING_JIHAD
from . import scoring
from .draws import in_the_underground, unseen_allies, unseen_islamists
from .engagement import EDGE_BOUGHT, FACE_DOWN_ALLY, ISR_MISSION, IW_ATTACK, MOST_MEMBERS, ZoneEngagement
from .fog import Fog
from .forces import NEVER_MISSES, POLICY, Fighter, Side
from .procedure import BattleStages, Ground
from .rolls import Rolls

_MOST_COUNTERS = 40
_MOST_AMBUSHERS = 4
"""The highest number on the Jihad track (10.2)."""
_AMBUSHES = "An ambush can bring more ambushes (10.2), so only the Islamist mix can limit the worst case."
_NO_AMBUSHES = (
    "With no Islamist mix entered, this estimate takes it that no hidden counter is an ambush or a terror spectacular. "
    "`odds` gives the worst case, which is also what a goal or a wish for this turn is judged by."
)
_price = if_(v.unit.northern_alliance, facts.RECRUIT_COST(), v.unit.cost)
_REDUCED_SIDE: dict[Term, Term] = {v.unit.reduced: TRUE}


class ZoneCombat:
    """The game's `CombatModel`: the zones where a position has fights, and who and what is in each."""

    shared: Collection[Member] = (IW_ATTACK,)
    largest_force = MOST_MEMBERS

    def __init__(self, scenario: Scenario, scored: bool, hopeful: bool = False, overwhelming: int = 0) -> None:
        """With `hopeful`, what is unknown of the terrain and of face-down counters is taken at its best.

        With `overwhelming`, a counter that the mix lacks can be an ambush, which brings up to so many units.
        """
        assert isinstance(scenario.board, Board)
        self.board = scenario.board
        self.charts: Charts = self.board.components.charts
        if hopeful and not self.board.components.complete:
            rows = {name: self.charts.terrain.get(name, TerrainRow()) for name in TERRAIN_ROWS}
            hoped = {name: replace(row, ties_won=row.ties_won is not False) for name, row in rows.items()}
            self.charts = changed(self.charts, terrain=hoped)
        self._hopeful, self._overwhelming = hopeful, overwhelming
        self._scored = scored
        self._rules = rules = rules_of(scenario)
        self.rolls = Rolls(rules)
        self._turn = Turn(rules, self.board)
        self._combat, self._elite = rules.expand(v.unit.combat), rules.expand(v.unit.elite)
        self.procedure = cache(lambda ground: BattleStages(self.rolls, self.charts, ground, self.board.position.phase))
        self._engagements = cache(self._engage)
        self._engagement_in = cache(self._find_engagement)
        self._levels = cache(self._levels_after)
        self._fighters = cache(self._fighter)
        self._ambushed_by = cache(partial(ZoneCombat, scenario, scored, hopeful))

    @property
    def observed(self) -> tuple[Term, ...]:
        unit = v.unit
        back = if_(unit.two_step & ~unit.reduced, substitute(self._combat, _REDUCED_SIDE), -1)
        sides = (unit.combat, back, self._elite, substitute(self._elite, _REDUCED_SIDE), unit.aircraft)
        return (
            *sides,
            *([self.rolls.draws_fire] if any(map(self._may_have_air_defence, self.fronts)) else []),
            *([unit.heavy] if any(row.heavy for row in self.charts.terrain.values()) else []),
            *([unit.sof, unit.northern_alliance, unit.two_step, _price] if self._scored else []),
        )

    @cached_property
    def fronts(self) -> list[str]:
        return [zone for zone, force in self.board.position.islamists.items() if force.hidden or force.revealed]

    def engagement(self, place: str) -> ZoneEngagement:
        return self._engagement_in(place)

    def at_worst(self, place: str, force: Force = ()) -> ZoneEngagement:
        # Each of our counters can take two hits and score one, so three times as many Islamists destroy them all.
        model = self._ambushed_by(3 * sum(dict(force).values()) + 1) if self.lacks_the_mix(place) else self
        return model.engagement(place)

    def members(self, turn: Turn, place: str) -> dict[Member, Term]:
        zone, exposed = v.Place(place), self._may_have_air_defence(place)
        striking = ((piece, count) for (kind, piece), count in turn.aimed.get(place, {}).items() if kind is STRIKE)
        counted: list[tuple[Member, Term]] = [
            *((self.fighter(piece, exposed), count) for piece, count in turn.stock.get(place, {}).items()),
            *((self.fighter(piece, exposed), count) for piece, count in striking),
            (self.drone, turn.read(zone.count(v.DRONES_STRIKING))),
            (FACE_DOWN_ALLY, turn.read(zone.face_down())),
            (EDGE_BOUGHT, turn.read(if_(zone.has(v.EDGES), 1, 0))),
            (ISR_MISSION, turn.read(zone.count(v.ISR_MISSIONS)) if self.islamists(place).hidden else ZERO),
            (IW_ATTACK, self._iw_attacks(turn, place)),
        ]
        found: dict[Member, Term] = {}
        for member, count in counted:
            found[member] = found.get(member, ZERO) + count
        return {member: count for member, count in found.items() if count is not ZERO}

    def fighter(self, piece: Piece, under_fire: bool = True) -> Fighter:
        """Without air defence to face, one that flies is like one that does not."""
        fighter = self._fighters(piece)
        return fighter if under_fire else fighter._replace(exposed=False)

    @cached_property
    def drone(self) -> Fighter:
        """18.0: air defence cannot touch it."""
        return Fighter("drone", (Side(int(self._worst(facts.ASSET_COMBAT("drone")))),))

    def punch(self, member: Member) -> int:
        if isinstance(member, Fighter):
            return member.combat
        return 0 if member == IW_ATTACK else 1

    def helpful(self, members: Collection[Member]) -> list[Member]:
        """IW can raise the Jihad. And if a hit makes some unit better, whatever spares it that hit can do harm."""
        sides = ((one.sides[0], one.sides[-1]) for one in members if isinstance(one, Fighter))
        if any(back.combat > front.combat or back.elite > front.elite for front, back in sides):
            return []
        return [one for one in members if one != IW_ATTACK]

    def attacks_on_morale(self, turn: Turn) -> Term:
        return turn.read(v.COMMITTED["iw"](NOW))

    def morale_after(self, attacks: int) -> Odds[int]:
        """Where nobody has said where the marker stands, it is at the top."""
        if attacks > MOST_MEMBERS:
            raise TooLarge(f"Odds go up to {MOST_MEMBERS} IW attacks.")
        start = max(self.charts.jihad, default=None) if self._jihad is None else self._jihad
        return {} if start is None else self.rolls.jihad_after(self.charts, start, attacks)

    @property
    def unknown_morale(self) -> list[Atom]:
        return [facts.JIHAD()] if self._jihad is None else []

    def prize(self, place: str) -> int:
        zone = self.board.components.zones.get(place)
        if zone is None or zone.np is not None:
            return (zone and zone.np) or 0
        return self.charts.np[zone.kind or "region"].points

    def loss(self, event: Event) -> Odds[int]:
        _, sign, amount = scoring.award(self.charts, event)
        return amount.odds if sign < 0 else {0: 1.0}

    def ground(self, place: str) -> Ground:
        """A zone whose terrain is unknown is taken as mountain, and one whose kind is, as a stronghold."""
        kind, terrain = (self._known(fact(place)) for fact in (facts.KIND, facts.TERRAIN))
        if self._hopeful:
            return Ground(str(kind or "region"), str(terrain or "clear"))
        return Ground(
            str(kind or ("region" if terrain in (None, "mountain") else "stronghold")), str(terrain or "mountain")
        )

    def jihad_shifts(self, attacks: int) -> dict[int, float]:
        """The odds of each change in the level from so many IW attacks. Without a track, nothing stops the marker."""
        if attacks > MOST_MEMBERS:
            raise TooLarge(f"Odds go up to {MOST_MEMBERS} IW attacks.")
        charts, start = (Charts(jihad={}), attacks) if self._jihad is None else (self.charts, self._jihad)
        return {level - start: chance for level, chance in self.rolls.jihad_after(charts, start, attacks).items()}

    def unknowns(self, place: str) -> list[Atom]:
        return list(dict.fromkeys(self._unknowns(place)))

    def lacks_the_mix(self, place: str) -> bool:
        """More counters are hidden there than the mix, as far as it is entered, has left."""
        return self.islamists(place).hidden > self._fog.unseen_islamists.total()

    def provisos(self, place: str, members: Mapping[Member, Term]) -> list[str]:
        """A larger force may bring to light hands that are too rare to count, and so seem to do worse."""
        allies = int(members.get(FACE_DOWN_ALLY, ZERO).high)
        exact = self._fog.counts_every_hand(self.islamists(place).hidden, allies)
        return [] if exact else ["with the rarest hidden stacks taken at their worst"]

    def caveats(self, places: Sequence[str], scored: bool, estimated: bool = False) -> tuple[str, list[str]]:
        used = [self.engagement(place) for place in places]
        notes = [POLICY]
        if (phase := self.board.position.phase) in (v.REACTION, v.ADMIN):
            left = "only the counterattack is" if phase == v.REACTION else "no battle is"
            notes.append(f"This turn's ground combat is over, so {left} left to count.")
        if uncounted := max((one.uncounted for one in used), default=0):
            notes.append(
                f"The rarest hidden stacks, with a chance under {uncounted + 0.0005:.1%}, are taken at their worst."
            )
        if any(map(self.unknowns, places)):
            notes.append(
                "Each missing fact is taken at its worst: an unknown Islamist is elite air defence that never misses."
            )
        if any(map(self.lacks_the_mix, places)):
            notes.append(_NO_AMBUSHES if estimated else _AMBUSHES)
        elif not self.charts.jihad and self.board.position.jihad is not None:
            notes.append("No Jihad track is entered, so the level modifies nothing and an ambush brings no units.")
        return stand_ins(self.charts) if scored else "", notes

    def _unknowns(self, place: str) -> Iterator[Atom]:
        turn, ground, islamists = self._turn, self.ground(place), self.islamists(place)
        yield from (missing := atoms(turn.value(facts.KIND(place)), turn.value(facts.TERRAIN(place))))
        known = self.board.components.complete or ground.row == "mountain"
        if not missing and not known and self._row(ground).ties_won is None:
            yield facts.TIES(ground.row)
        if self.lacks_the_mix(place):
            yield from mix_look_ups(self.board.components)
        if any(unit.combat is None for unit in islamists.units):
            yield facts.REVEALED_FACTORS(place)
        if self.board.position.face_down.get(place, 0) > self._fog.unseen_allies.total():
            yield facts.ALLIED_FACTORS()
        if self.charts.jihad and self._jihad is None:
            yield facts.JIHAD()
        unstated = (name for name, unit in self.board.components.units.items() if unit.combat is None)
        yield from (facts.FRONT(name) for name in unstated if self._known(facts.FRONT(Piece(name))) is None)
        if "drone" in self.board.components.assets and self.board.fact(facts.ASSET_COMBAT, ("drone",)) is None:
            yield facts.ASSET_COMBAT("drone")

    def _row(self, ground: Ground) -> TerrainRow:
        return self.charts.terrain.get(ground.row, TerrainRow())

    def _ground_as_the_dice_see_it(self, place: str) -> Ground:
        ground = self.ground(place)
        plain = Ground()
        alike = self.rolls.cover(*ground) == self.rolls.cover(*plain) and self._row(ground) == self._row(plain)
        return plain if alike else ground

    def islamists(self, place: str) -> Islamists:
        found: Islamists = self.board.position.islamists.get(place, Islamists())
        return found

    def _may_have_air_defence(self, place: str) -> bool:
        islamists = self.islamists(place)
        pool = self._fog.unseen_islamists
        counters = (
            *islamists.revealed,
            *(pool if islamists.hidden else ()),
            *([NEVER_MISSES] if islamists.hidden > pool.total() else []),
        )
        return v.AIR_MISSIONS not in self.board.past and any(one.type == "air defence" for one in counters)

    def _iw_attacks(self, turn: Turn, place: str) -> Term:
        """Those of this turn; or none, if they could change nothing in this fight."""
        attacks = turn.read(v.COMMITTED["iw"](NOW) - v.COMMITTED["iw"](v.DEMOBILIZATION))
        most = int(min(attacks.high, MOST_MEMBERS))
        return attacks if place in self.fronts and len(self.engagement(place).levels(most)) > 1 else ZERO

    def _find_engagement(self, place: str) -> ZoneEngagement:
        if self.islamists(place).hidden + len(self.islamists(place).revealed) > _MOST_COUNTERS:
            raise TooLarge(f"Odds go up to {_MOST_COUNTERS} Islamists in a zone. Check {place}.")
        return self._engagements(self._ground_as_the_dice_see_it(place), self.islamists(place))

    def _engage(self, ground: Ground, islamists: Islamists) -> ZoneEngagement:
        return ZoneEngagement(self.procedure(ground), self.rolls, islamists, self._fog, self._levels)

    @property
    def _jihad(self) -> int | None:
        position = self.board.position
        return STARTING_JIHAD if position.setup and position.jihad is None else position.jihad

    def _levels_after(self, attacks: int) -> Odds[JihadLevel]:
        """After so many IW attacks. Where nobody has said where the marker stands, it is at the top."""
        if self._overwhelming and not self.charts.jihad:
            return {JihadLevel(number=_MOST_AMBUSHERS): 1.0}
        if self._jihad is None or not self.charts.jihad:
            return {self.charts.level(None): 1.0}
        after = self.rolls.jihad_after(self.charts, self._jihad, attacks)
        return mixed((self.charts.level(at), p) for at, p in after.items())

    @cached_property
    def _fog(self) -> Fog:
        components, position = self.board.components, self.board.position
        allies = Counter(self.fighter(Piece(name)) for name in unseen_allies(components, position))
        unseen = unseen_islamists(components, position), in_the_underground(components, position)
        return Fog(self.rolls, *unseen, allies, self._hopeful, self._overwhelming)

    def _fighter(self, piece: Piece) -> Fighter:
        unit = v.unit

        def holds(formula: Term) -> bool:
            return self._turn.value(formula, {UNIT: piece}) is TRUE

        def side(showing: Mapping[Term, Term]) -> Side:
            return Side(
                int(self._worst(substitute(self._combat, showing), piece)), holds(substitute(self._elite, showing))
            )

        worth = self._worst(_price * if_(unit.two_step, Fraction(1, 2), ONE), piece) if self._scored else 0
        return Fighter(
            "aircraft" if holds(unit.aircraft) else "ground",
            (side({}), side(_REDUCED_SIDE)) if holds(unit.two_step & ~unit.reduced) else (side({}),),
            exposed=holds(self.rolls.draws_fire),
            heavy=holds(unit.heavy) and any(row.heavy for row in self.charts.terrain.values()),
            sof=self._scored and holds(unit.sof),
            ally=self._scored and holds(unit.northern_alliance),
            step_worth=float(worth),
        )

    def _known(self, subject: Term) -> Plain | None:
        return found.value if isinstance(found := self._turn.value(subject), Const) else None

    def _worst(self, subject: Term, piece: Piece | None = None) -> Fraction | int:
        return number(extreme(self._turn.value(subject, {UNIT: piece}), upper=False))


def stand_ins(charts: Charts) -> str:
    """The line for an answer that scores NP, if it rests on figures that the user has not replaced."""
    names = {"zones_score": "when zones score", "winner": "who wins a battle"}
    entries = [name for name in charts.np if name in charts.stand_ins]
    table = "the NetWar Points Table" if len(entries) == len(charts.np) else f"the NP for {listed(entries)}"
    used = [
        *([table] if entries else []),
        *(names[one] for one in names if one in charts.stand_ins),
    ]
    advice = "Enter the game's own under `components: charts`."
    return f"Stand-ins: What is used for {listed(used)} is invented. {advice}" if used else ""
