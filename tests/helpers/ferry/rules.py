"""The rules of Ferry, with a contradiction and a leak left in them for the audit to find."""

from staffwork.model.engine.game import Game
from staffwork.model.logic.terms import ONE, Range, if_, term
from staffwork.model.rulebook.attributes import Declarations, Group, Links, NameSet
from staffwork.model.rulebook.chapter import Chapter
from staffwork.model.rulebook.claims import Lapse
from staffwork.model.rulebook.forms import Blank, Forms
from staffwork.model.rulebook.orders import Weight
from staffwork.model.rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, UNIT, Census, Mark, Step, Tally, Thing

DECLARED = Declarations(NameSet("wagon", thing=Thing.UNIT), NameSet("bank", thing=Thing.PLACE))
WAGON = Group("Wagon", form="On the wagon", headings=("wagon",), usual=True)
DECLARED.components.table("wagons", DECLARED.units, WAGON, title="Wagons")
DECLARED.components.table("banks", DECLARED.places, Group("Bank"))
DECLARED.add_stacks()
LOAD = WAGON.add("load", Range(1, 9), "What is the load of {0}?")
FERRY = DECLARED.components.add("ferries", Links(DECLARED.places), name="ferry")

CROSSED, CROSSING = Mark("crossed"), Step("Crossing", "crossing")
WAGONS, FARES, CROSSINGS = Census("wagons", ONE), Tally("fares", lasting=True), Tally("crossings", lasting=True)

FORMS = Forms()
CROSS = FORMS.kind(
    "crossing", CROSSING, "Ferry {unit}{route}", {"cross": Blank.UNIT, "to": Blank.TARGET}, moves=True, gains=(CROSSED,)
)

chapter = Chapter(lambda length: None)
HEAVY_WAGONS = chapter.ruling("heavy-wagons", ("2.0", "3.0"), "Can a heavy wagon cross?", {"no": "No.", "yes": "Yes."})
chapter.states(Lapse(rule="1.0", text="Each turn, a wagon can cross afresh.", marks=(CROSSED,)))


@chapter.permission("1.0", CROSS, "No ferry joins {origin} and {target}")
def by_ferry(_):
    """A wagon crosses by a ferry."""
    return FERRY(ORIGIN, TARGET)


@chapter.premise("1.0", CROSS, "{unit} has crossed already")
def once(_):
    """It crosses once in a turn."""
    return CROSSED(UNIT)


@chapter.ban("2.0", CROSS, "{unit} is too heavy for a ferry", dropped_by=HEAVY_WAGONS.chosen("yes"))
def not_too_heavy(_):
    """No wagon with a load above 5 crosses."""
    return LOAD(UNIT) > 5


@chapter.guarantee("3.0", CROSS, dropped_by=HEAVY_WAGONS.chosen("no"))
def to_an_empty_bank(_):
    """Any wagon can take a ferry to an empty bank."""
    return FERRY(ORIGIN, TARGET) & (WAGONS(TARGET, CROSSING) <= 0)


@chapter.limit("4.0", "{place} holds {bound:wagon}, not {load}", unit="berth")
def room_on_the_bank():
    """A bank holds two wagons."""
    return WAGONS(PLACE, NOW), term(2)


@chapter.charge("5.0", CROSS)
def the_fare(_):
    """A crossing costs a coin, but a load of 1 goes free."""
    return [Weight(FARES, None, if_(LOAD(UNIT) > 1, 1, 0)), Weight(CROSSINGS, None, ONE)]


@chapter.purpose("5.0", "{gain} crossing is free")
def the_ferryman_is_paid():
    """Every crossing is paid for."""
    return CROSSINGS(NOW) - FARES(NOW)


GAME = Game(
    name="ferry",
    title="Ferry",
    steps=(CROSSING,),
    forms=FORMS,
    statements=tuple(chapter.statements),
    rulings=tuple(chapter.rulings),
    censuses=(WAGONS,),
    currency="coins",
    spent=FARES(NOW),
    sequence="1.0",
    scarcity="1.0",
)
