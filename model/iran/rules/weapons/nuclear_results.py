"""14.3.4 to 14.3.10: what a nuclear attack of full yield does, and the rolls that follow it."""

from ....logic.terms import FALSE, ONE, Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.rolls import ROLLED, Quantity
from ....rulebook.symbols import NOW, PLACE, Census, Survey
from ... import facts
from ...book.forces import GULF_ALLIES
from ...more_facts.events import JOINERS, KNOWN_RUNWAY
from ...more_facts.ground import NUCLEAR_MARKER
from ...orders import NUCLEAR
from ...vocabulary import STRIKES, Order, place, unit
from ..scenarios.joining import has_left, takes_part

chapter = Chapter(Order)

WITHDRAWS_FROM = 8
_HERE = chapter.tally("14.3.4", "nuclear markers placed here", NUCLEAR)
_PLACED = chapter.tally("14.3.9", "nuclear markers placed", NUCLEAR, None)
_any = _PLACED(NOW) >= 1
_hit, _at_sea = _any & (place.count(_HERE) >= 1), place.sea_box | place.charted_sea
_in_a_box = place.holding_box | place.off_map_zone

for _where, _holds, _result in (
    (
        "on land",
        ~_at_sea & ~_in_a_box,
        "takes a step from each enemy unit, depot and MSU, and gives the rest a Strike 2. Beachheads are removed, and "
        "its fortifications, installations and bridges are destroyed for good",
    ),
    ("at sea", _at_sea, "destroys the ship that is attacked"),
    (
        "in a box",
        _in_a_box,
        "destroys the installation for good, takes a step from half of the airborne and airmobile units, and gives "
        "all others a Strike 2",
    ),
):
    chapter.effect("14.3.4", f"A full yield in {{place}} {_result}").when(
        _hit & _holds, f"A full yield {_where} {_result}."
    )

chapter.effect("14.3.7", "After a full yield in {place}, Collateral Damage has a DRM of {drm}", {"drm": ONE * -2}).when(
    _hit & (_in_a_box | KNOWN_RUNWAY(PLACE)), "At an airbase or airfield, the roll for Collateral Damage is at -2."
)


def _hits_on(name: str, own: Term, home: Term) -> Term:
    """How many places are attacked that have such units, or are such a home."""
    units = Census(f"units of {name}", if_(own & ~unit.aircraft, 1, 0))
    there = (place.count(units, STRIKES[1]) + place.count(units) >= 1) | home
    return Survey(f"nuclear attacks on {name}", if_((place.count(_HERE) >= 1) & there, 1, 0))(NOW)


_first_use = _any & (Survey("Nuclear Attack markers", if_(NUCLEAR_MARKER(PLACE), 1, 0))(NOW) <= 0)
for _nation in JOINERS:
    _hosts = (
        facts.GULF_STANDING(_nation).is_("bases", "bases-only") & ~has_left(_nation)
        if _nation in GULF_ALLIES
        else FALSE
    )
    _affected = _hits_on(_nation, unit.nation.is_(_nation), facts.OWNER(PLACE).is_(_nation)) >= 1
    chapter.roll(
        "14.3.9",
        f"After the first full yield, the withdrawal check of {_nation}",
        {"it withdraws": ROLLED >= WITHDRAWS_FROM, "it intervenes in full": ROLLED < WITHDRAWS_FROM},
        Quantity("withdrawal", if_(_affected, _PLACED(NOW), 0)),
        reading="The markers of both Strike Phases are counted together.",
    ).when(
        _first_use & (takes_part(_nation) | _hosts),
        f"After the first full yield {_nation} withdraws on 8 or more, at plus the markers placed if it was hit.",
    )

_markers = Survey(
    "Nuclear Attack markers on the map",
    if_(NUCLEAR_MARKER(PLACE), 1, 0) + if_(place.hex | place.island, place.count(_HERE), 0),
)(NOW)
_patron_hit = _hits_on("Russia or the PRC", unit.nation.is_("Russia", "PRC"), FALSE) >= 1
_war = if_(_patron_hit, _markers, 0) >= ROLLED

chapter.roll(
    "14.3.10",
    "After a full yield in {target}, the roll for Global Thermonuclear War",
    {"the game ends, and the Allies lose": _war, "the game goes on": ~_war},
    kinds=NUCLEAR.where(side="allied"),
    reading="Each roll is worked out as if all of the turn's markers were on the map.",
).when(
    takes_part("Russia", 2) | takes_part("PRC", 2),
    "With Russia or the PRC at level 2 or more, an Allied attack ends the game on a 0; or, if it hits their units, on "
    "up to the number of markers on the map.",
)
