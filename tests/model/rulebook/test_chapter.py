"""A rule that is written in one statement is the rule that a decorated function would make."""

import pytest

from staffwork.model.insurgency.orders import FLIPS, MARCH
from staffwork.model.insurgency.vocabulary import Order, place, unit
from staffwork.model.logic.terms import TRUE, TermError, term
from staffwork.model.rulebook.chapter import Chapter


def test_a_condition_given_outright_matches_a_decorated_function():
    chapter = Chapter(Order)
    draft = chapter.ban("1.1", MARCH, "{unit} is reduced")

    @draft
    def decorated(order):
        """Reduced units stay."""
        return order.unit.reduced

    outright = draft.when(unit.reduced, "Reduced units stay.")
    assert chapter.statements == [decorated, outright]
    assert (outright.text, outright.says, outright.holds(3)) == (decorated.text, decorated.says, decorated.holds(3))
    assert draft.always("Nobody marches.").holds(2) is TRUE


def test_a_limit_takes_a_plain_number_as_its_bound():
    limit = Chapter(Order).limit("1.2", "Too many").at_most(place.dacs(), 2, "A hex holds two.")
    assert (limit.load, limit.bound) == (place.dacs(), term(2))


def test_a_misspelt_choice_names_the_order_and_its_choices():
    with pytest.raises(TermError, match=r"`flip in combat`, `when` is never 'combta'\. It is one of: combat"):
        FLIPS.where(when="combta")
