"""The title after a heading's number, whether it has a line to itself or runs into the text."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import NamedTuple

from .words import FUNCTION_WORDS, JOINERS

LONGEST_TITLE = 110
_PAGE_NUMBER = re.compile(r"(?:[.…·_] ?){3,}.*|…+ ?\d*$|\t\s*\d+$")
_UNFINISHED = re.compile(r"(?i) (?:and|&|of|or|the)\s*$")


class Title(NamedTuple):
    """The words that follow a heading's number."""

    text: str
    exact: bool
    """False where the end of the title is a guess."""


def read_title(after: str, bounded: bool, starts_line: bool = False) -> Title:
    """The title at the start of `after`, which is `bounded` if it stops at the next heading or the end of the text."""
    line, newline, _ = after.partition("\n") if starts_line else (after.replace("\n", " "), "", "")
    if newline and _UNFINISHED.search(line) and _is_title_case(line.split()):
        line, newline, _ = after.replace("\n", " ", 1).partition("\n")
    line, leaders = _PAGE_NUMBER.subn("", line)
    line = line.strip(" \t*_#|")
    if newline and _is_title_case(line.split()):
        line = line.rstrip(".:")
    words = line.split()
    capitals = _capitals(words)
    if len(capitals) < len(words) and len("".join(capitals)) > 5 and not (newline and _is_title_case(words)):
        return Title(" ".join(capitals).rstrip(":."), not capitals[-1].endswith(":"))
    if (newline or bounded or leaders) and len(line) <= LONGEST_TITLE and not re.search(r"\w{3}[.!?:] |[.,;:]$", line):
        if _is_title_case(words) or len(words) <= 6:
            return Title(" ".join(words), True)
        if len(words) <= 10 and newline:
            return Title(" ".join(words), False)
    lead = re.match(r"(.{2,80}?)[:.](?: |$)", line)
    if lead and _is_title_case(lead[1].split()) and (lead[0].rstrip()[-1] == ":" or len(lead[1].split()) < 4):
        return Title(lead[1], False)
    return Title(" ".join(_run_in_title(words)), False)


def _is_title_case(words: list[str]) -> bool:
    return all(not word.islower() or word in FUNCTION_WORDS for word in words)


def _capitals(words: list[str]) -> list[str]:
    """The opening words in capitals, less one that starts the sentence after them."""
    run: list[str] = []
    for word in words:
        if word != word.upper() or re.fullmatch(r"\(?\d+[.)]", word):
            if word.islower() and run:
                run.pop()
            break
        run.append(word)
    while run and not any(map(str.isalpha, run[-1])):
        run.pop()
    return run


def _run_in_title(words: list[str]) -> list[str]:
    """The words up to the one that seems to start a sentence."""
    run: list[str] = []
    for index, word in enumerate(words[:9]):
        if word.islower() and word not in JOINERS:
            lower = [*takewhile(lambda one: one.islower() and one.isalpha(), words[index : index + 6])]
            then = "".join(words[index + len(lower) :][:1])
            if then.istitle() and (len(run) == 1 or then.lower() in FUNCTION_WORDS):
                return run + lower
            run = _trimmed(run)
            return _trimmed(run[:-1]) or run
        if run and word not in JOINERS and (word.lower() in FUNCTION_WORDS or word in run or not word[0].isalpha()):
            break
        run.append(word)
    return _trimmed(run)


def _trimmed(words: list[str]) -> list[str]:
    """Without any joining words at the end."""
    return _trimmed(words[:-1]) if words and words[-1] in JOINERS else words
