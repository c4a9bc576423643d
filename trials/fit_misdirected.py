"""Fit the weights in lint/checks/evidence.py to published rulebooks: `python trials/fit_misdirected.py BOOK...`.

A book's own references are the right ones. The wrong ones are the same references, sent to the next section or to any
other. A few of a book's own are wrong too, so those that a first fit finds most suspect are left out of a second.
"""

import argparse
import random
from dataclasses import replace
from pathlib import Path

import numpy as np

from staffwork.api.linting import read_book
from staffwork.lint.calibration.misreadings import unnamed_references
from staffwork.lint.checks.evidence import suspect
from staffwork.lint.text.books import own_references
from staffwork.lint.text.footers import without_footers
from staffwork.lint.text.headings import read_outline
from staffwork.lint.text.numbers import are_neighbours, related
from staffwork.lint.text.references import find_references
from staffwork.lint.text.sections import Sections

MOST_SENT = 200
"""From one book, so that a long one does not decide the fit."""
COST_OF_A_FALSE_FINDING, RIDGE, OWN_SLIPS = 3, 3, 0.03


def examples(path, rng):
    """The signs of each suspect reference in a book, and whether it was sent astray."""
    text = without_footers(read_book(path, []).text)
    outline = read_outline(text)
    references = [*find_references(text, outline)]
    own, _ = own_references(text, references, outline)
    sections, doubtful = Sections(text, own, outline), unnamed_references(own, [*{*references} - {*own}], outline)
    own = [one for one in own if one.at not in doubtful and one.key in outline.sections]
    yield from ((found.signs, False) for one in own if (found := suspect(text, one, sections)))
    for one in rng.sample(own, min(len(own), MOST_SENT)):
        others = [key for key in outline.sections if not related(key, one.key)]
        for keys in (others, [key for key in others if are_neighbours(key, one.key)]):
            found = keys and suspect(text, replace(one, key=rng.choice(keys)), sections)
            if found and related(found.fit.mark.key, one.key):
                yield found.signs, True


def logistic_regression(signs, wrong, costs):
    """By Newton's method."""
    weights = np.zeros(signs.shape[1])
    for _ in range(10):
        chance = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * (costs * chance * (1 - chance))) @ signs + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (costs * (wrong - chance)) - RIDGE * weights)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    rng = random.Random(1)
    rows = [row for book in parser.parse_args().books for row in examples(book, rng)]
    signs, wrong = np.array([[*row.values()] for row, _ in rows]), np.array([astray for _, astray in rows])
    costs = np.where(wrong, 1, COST_OF_A_FALSE_FINDING)
    scores = signs @ logistic_regression(signs, wrong, costs)
    costs[~wrong & (scores > np.quantile(scores[~wrong], 1 - OWN_SLIPS))] = 0
    for sign, weight in zip(rows[0][0], logistic_regression(signs, wrong, costs), strict=True):
        print(f'    "{sign}": {weight:.1f},')


if __name__ == "__main__":
    main()
