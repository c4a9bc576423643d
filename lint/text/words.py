"""The little English that the checks need."""

from __future__ import annotations

import re
from functools import lru_cache


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


JOINERS = word_set("a an and as at by for from in into of on or the to vs with & - – — /")
"""What a title may leave in lower case."""
FUNCTION_WORDS = JOINERS | word_set(
    "about above after all also although any apply applies are be been before below both but can cannot do does during "
    "each either every except has have he her his how however if is it its may must neither no nor not once only other "
    "otherwise per see she should so some such than that their them then there these they this those through under "
    "unless until use uses using via was were what when whenever where whether which while who will would you your"
)
WORD = re.compile(r"[^\W\d_]+")

_ENDING = re.compile(r"(?<=...)(?:ations?|ements?|ments?|ions?|ings?|ated|ates?|als?|ies|ied|ed|es|(?<!s)s|e|y)$")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The same for most forms of one word: move, moves, moving and movement."""
    root = _ENDING.sub("", word.lower())
    root = root.removesuffix("al") if len(root) > 4 else root
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root
