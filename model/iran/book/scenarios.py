"""The six scenarios by name, and the variant of 17.9."""

from collections.abc import Mapping

from .extended_buildup import EXTENDED_BUILDUP
from .persian_incursion import PERSIAN_INCURSION
from .scenario import BookScenario, Variant
from .short_scenarios import ANY_OLD_PORT, QESHM_IF_YOU_CAN
from .strategic_surprise import STRATEGIC_SURPRISE
from .tactical_surprise import TACTICAL_SURPRISE

SCENARIOS: Mapping[str, BookScenario] = {
    one.name: one
    for one in (
        QESHM_IF_YOU_CAN,
        ANY_OLD_PORT,
        PERSIAN_INCURSION,
        STRATEGIC_SURPRISE,
        TACTICAL_SURPRISE,
        EXTENDED_BUILDUP,
    )
}


DISTRACTION = Variant(
    name="opportunity-in-distraction",
    title="Opportunity in Distraction",
    rule="17.9",
    least_prc_level=2,
    most_us_carriers=2,
)
