# ruff: noqa: E501 - a case keeps to one line
import pytest
from helpers.gulf import check, verdict
from helpers.verdicts import table


@table("""
    legal     | options: [16.1.1, 16.1.1, 16.1.1]
    16.1.1    | options: [16.1.1, 16.1.1, 16.1.1, 16.1.1]
    16.3      | scenario: persian-incursion, options: [16.3]
    legal     | options: [16.1.2, 16.1.3], intervention: {France: 2}
    16.1.3    | options: [16.1.2, 16.1.3], intervention: {France: 1}
    16.1.3    | options: [16.1.3], intervention: {France: 2}
    legal     | scenario: persian-incursion, options: [16.8]
    16.8      | scenario: any-old-port, options: [16.8]
    legal     | options: [16.11, 16.12]
    16.12     | options: [16.12]
    16.13.1   | scenario: any-old-port, options: [16.13.1]
    16.13     | intervention: {Russia: 1, PRC: 1}
    16.13     | scenario: persian-incursion, options: [16.13.3, 16.13.4]
    legal     | options: [16.13.3.1], intervention: {Russia: 3}
    16.13.3.1 | options: [16.13.3.1], intervention: {Russia: 2}
    legal     | options: [16.13.3.1], rulings: {russian-handicap: always}
    legal     | options: [16.13.4.1], intervention: {PRC: 2}
    16.13.4.1 | options: [16.13.4.1], intervention: {PRC: 1}
    legal     | options: [16.13.4.1], intervention: {PRC: 1}, rulings: {prc-aircraft: any-level}
    legal     | options: [16.20], intervention: {Russia: 2}
    16.20     | options: [16.20], intervention: {Russia: 1}
    17.2.1    | scenario: persian-incursion, intervention: {France: 1}
    17.2.1.1  | orders: [{intervene: France, level: 1}, {intervene: France, level: 2}]
    17.2.1.1  | intervention: {France: 2}, orders: [{intervene: France, level: 1}]
    17.2      | turn: 2, orders: [{option: 16.3}]
    legal     | variant: 17.9, intervention: {PRC: 2}
    17.9      | variant: 17.9, intervention: {PRC: 1}
    legal     | scenario: extended-buildup, variant: 17.9, intervention: {PRC: 2}, Gulf of Oman: [CVN BG 1], Indian Ocean: [CVN BG 2]
    17.9      | scenario: extended-buildup, variant: 17.9, intervention: {PRC: 2}, Indian Ocean: [CVN BG 1, CVN BG 2, CVN BG 3]
""")
def test_what_may_be_chosen(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize(
    ("position", "allied", "non_allied"),
    [
        ("intervention: {Commonwealth: 2, France: 4, Russia: 1}, options: [16.3, 16.11]", 9 + 12 + 40, 35 + 31),
        ("intervention: {PRC: 3}, rulings: {intervention-vp: as-tabled}", 0, 56),
        ("scenario: persian-incursion, options: [16.13.1, 16.13.3, 16.14], gulf_vp: 4", 25, 20 + 5 + 4),
        ("options: [16.1.1, 16.1.1], orders: [{option: 16.19}, {intervene: France, level: 2}]", 5, 10 + 19),
    ],
)
def test_starting_vp(position, allied, non_allied):
    assert check(position).starting_vp == {"allied": allied, "non_allied": non_allied}
