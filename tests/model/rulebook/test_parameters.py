"""An order with parameters is declared once, and the rules that read them are grounded."""

import pytest

from staffwork.model.engine.grounding import ground
from staffwork.model.engine.in_force import Rules
from staffwork.model.logic.terms import FALSE, ONE, TRUE, TermError
from staffwork.model.rulebook.book import Rulebook
from staffwork.model.rulebook.chapter import Chapter
from staffwork.model.rulebook.forms import Blank, Forms
from staffwork.model.rulebook.orders import Order
from staffwork.model.rulebook.parameters import STEP, Parameter
from staffwork.model.rulebook.symbols import TARGET, UNIT, Census, Mark, Step, Tally
from staffwork.model.rulebook.validation.validator import RuleError

DAWN, DUSK = Step("Day", "dawn"), Step("Day", "dusk")
SEA, WATCH = Parameter("sea", {"north": "North Sea", "irish": "Irish Sea"}), Parameter("watch", (1, 2))
SAILED = {1: Mark("sailed at dawn"), 2: Mark("sailed at dusk")}
VOYAGES = {sea: Tally(f"voyages in the {sea}") for sea in SEA.choices}
SHIPS = Census("ships", ONE)

FORMS = Forms({"watch": 1})
SAIL = FORMS.verb(
    "{sea} voyage at {step}",
    WATCH.picks({1: DAWN, 2: DUSK}),
    "Sail {unit} over the {sea} to {target}",
    {"sail": Blank.UNIT, "to": Blank.TARGET, "sea": SEA, "watch": WATCH},
    only=SEA.is_("north") | WATCH.is_(1),
    gains=(WATCH.picks(SAILED),),
    adds=SEA.adds(VOYAGES),
)
MOOR = FORMS.kind("mooring", DUSK, "Moor {unit}", {"moor": Blank.UNIT})
NORTH_AT_DAWN, NORTH_AT_DUSK, IRISH = SAIL


def rules_of(chapter):
    statements = ground(chapter.statements)
    book = Rulebook(
        name="sea",
        title="Sea",
        steps=(DAWN, DUSK),
        forms=FORMS,
        statements=statements,
        rulings=(),
        currency="",
        spent=ONE,
        sequence="1",
        scarcity="1",
    )
    return Rules(book, statements)


@pytest.fixture
def chapter():
    return Chapter(lambda length: None)


def test_the_choices_pick_the_name_step_marks_and_tally():
    assert [(kind.name, kind.step, kind.gains, [one.tally for one in kind.adds]) for kind in SAIL] == [
        ("North Sea voyage at dawn", DAWN, (SAILED[1],), [VOYAGES["north"]]),
        ("North Sea voyage at dusk", DUSK, (SAILED[2],), [VOYAGES["north"]]),
        ("Irish Sea voyage at dawn", DAWN, (SAILED[1],), [VOYAGES["irish"]]),
    ]


def test_an_order_is_written_and_said_with_its_choices():
    order = Order(IRISH, "Tern", ("Cork",))
    assert FORMS.spell(order) == {"sail": "Tern", "to": "Cork", "sea": "irish"}
    assert FORMS.describe(order, None) == "Sail Tern over the Irish Sea to Cork"


def test_a_rule_has_an_instance_for_each_choice_that_it_reads(chapter):
    chapter.ban("1", SAIL, "No")(
        lambda _: (SHIPS(TARGET, STEP) >= WATCH.term) | WATCH.select(lambda n: SAILED[n](UNIT))
    )
    assert [(one.kinds, one.holds(1)) for one in ground(chapter.statements)] == [
        ((NORTH_AT_DAWN, IRISH), (SHIPS(TARGET, DAWN) >= 1) | SAILED[1](UNIT)),
        ((NORTH_AT_DUSK,), (SHIPS(TARGET, DUSK) >= 2) | SAILED[2](UNIT)),
    ]


def test_a_ban_is_kept_only_for_the_choices_that_it_can_hold_of(chapter):
    chapter.ban("1", SAIL, "{unit} cannot sail the {sea}")(lambda _: SEA.is_("irish"))
    assert [(one.kinds, one.says) for one in ground(chapter.statements)] == [
        ((IRISH,), "{unit} cannot sail the Irish Sea")
    ]


def test_a_permission_for_one_choice_leaves_the_others_without_one(chapter):
    chapter.permission("1", SAIL)(lambda _: SEA.is_("irish"))
    assert [rules_of(chapter).legal(kind, 1) for kind in SAIL] == [FALSE, FALSE, TRUE]


def test_an_exception_lifts_the_instances_of_a_ban(chapter):
    ban = chapter.ban("1", SAIL, "No")(lambda _: SEA.is_("north"))
    chapter.exception("2", SAIL, ban)(lambda _: WATCH.is_(2))
    assert [rules_of(chapter).legal(kind, 1) for kind in SAIL] == [FALSE, TRUE, TRUE]


@pytest.mark.parametrize(
    ("kinds", "holds", "problem"),
    [
        (SAIL, lambda _: SEA.is_("nroth"), "`sea` is never 'nroth'. It is one of: north, irish"),
        (SAIL, lambda _: SEA.term.is_("nroth"), "is never 'nroth'. It is one of: north, irish"),
        (SAIL, lambda _: WATCH.is_(3), "`watch` is never 3. It is one of: 1, 2"),
        (SAIL, lambda _: SEA.term >= 1, "is a text, and is used as a number"),
        ((SAIL, MOOR), lambda _: SEA.is_("north"), "the order `mooring` has no parameter `sea`"),
    ],
)
def test_a_misread_parameter_names_the_rule(chapter, kinds, holds, problem):
    chapter.ban("4.2", kinds, "No")(holds)
    with pytest.raises(RuleError, match=rf"^Rule 4\.2: .*{problem}"):
        ground(chapter.statements)


@pytest.mark.parametrize(
    ("choices", "problem"),
    [
        ({"sea": "nroth"}, "never 'nroth'"),
        ({"tide": 1}, "no parameter `tide`"),
        ({"sea": "irish", "watch": 2}, "together"),
    ],
)
def test_a_selection_of_nothing_is_refused(choices, problem):
    with pytest.raises(TermError, match=problem):
        SAIL.where(**choices)
