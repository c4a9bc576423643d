"""2.3.2, 2.3.5, 3.0 and 6.3: the Efficiency Checks and Survival rolls, as the owner's series rules settle them."""

from ....logic.terms import Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.rolls import ROLLED
from ....rulebook.symbols import ORIGIN, PLACE
from ... import facts
from ...fighting import DAC, DRMS, EFFICIENCY, INFILTRATION, SURVIVAL
from ...orders import CADRES, INFILTRATE, RAID, REFUSE, SOF
from ...vocabulary import MOVEMENT, Order, Place, first_turn

chapter = Chapter(Order)

_FAILURES = {"pac": "is removed", "dac": "stays behind, Active and struck", "active": "stays behind, struck"}
_HIDDEN = "A unit that is face down makes the check with the ER that it shows, as in 2.5.1."
_SURVIVES = {"survives": SURVIVAL() >= ROLLED, "is eliminated": SURVIVAL() < ROLLED}


def _check(sort: str, success: str, failure: str) -> dict[str, Term]:
    er = DAC["er"](ORIGIN) if sort == "active" else facts.FOW_ER()
    passes = (er > ROLLED) | (EFFICIENCY().is_("at most") & (er >= ROLLED))
    return {success: passes, failure: ~passes}


for _sort, _stack in CADRES.items():
    _reading = "" if _sort == "active" else _HIDDEN
    chapter.roll(
        "3.0",
        f"The infiltration of each {_stack.name} from {{origin}} to {{target}}",
        _check(_sort, "gets through", _FAILURES[_sort]),
        DRMS["infiltration"],
        INFILTRATE.where(sort=_sort),
        reading=_reading,
    ).always(f"Each {_stack.name} that infiltrates makes an Efficiency Check.")
    chapter.roll(
        "2.3.2",
        f"The refusal of combat by each {_stack.name} in {{origin}}",
        _check(_sort, "gets away", "fights, with no shift for flipping"),
        DRMS["refusal"],
        REFUSE.where(sort=_sort),
        reading=_reading,
    ).always(f"Each {_stack.name} that refuses combat makes an Efficiency Check.")

_slips_out = Place(ORIGIN).coin(MOVEMENT) >= 1
chapter.modifier(
    "3.0", DRMS["infiltration"], if_(_slips_out, INFILTRATION(ORIGIN), INFILTRATION(PLACE)), "terrain"
).always("The Infiltration table modifies it for the terrain of the hex that has the COIN units.")

chapter.roll("2.3.5", "The Survival of each DAC that raids {target}", _SURVIVES, DRMS["survival"], RAID).always(
    "Each raider rolls for Survival, as a SOF marker does."
)
chapter.roll("6.3", "The Survival of each SOF marker sent to {target}", _SURVIVES, DRMS["survival"], SOF).always(
    "A SOF marker rolls for Survival after its mission."
)
chapter.roll(
    "6.3.5", "The Survival of each SOF marker in {place}", _SURVIVES, DRMS["survival"], times=facts.SOF(PLACE)
).when(first_turn & (facts.SOF(PLACE) >= 1), "One that is on the map rolls whether it is used (4.1, 6.3.3) or not.")
