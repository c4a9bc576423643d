"""5.0 and 7.2: the end of a turn, and of the game."""

from ...logic.terms import Texts
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import Value
from ..facts import NP
from ..vocabulary import DEMOBILIZED, FLOWN, MARCHED, STAGED, Order

chapter = Chapter(Order)

VICTORY = Value("level of victory", domain=Texts())
LEVELS_OF_VICTORY = {
    (1, 20): "a strategic defeat",
    (21, 40): "an operational defeat",
    (41, 60): "a draw",
    (61, 80): "an operational victory",
    (81, 99): "a strategic victory",
}

chapter.table(
    "5.0",
    VICTORY,
    NP(),
    LEVELS_OF_VICTORY,
    "Ending the game with {} NP is {}.",
)
chapter.lapse("7.2", (STAGED, MARCHED, FLOWN), "Each turn, a unit can stage, march and fly afresh.")
chapter.lapse("11.4", (DEMOBILIZED,), "A FOB that was removed can be rebuilt from the next turn.")
