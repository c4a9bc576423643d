"""Names match however they are spelled, and are never guessed."""

import pytest

from staffwork.scenarios.schema.names import key


@pytest.mark.parametrize(
    ("written", "zone"),
    [
        ("KABUL", "Kabul"),
        ("Kābul", "Kabul"),
        ("mazar i sharif", "Mazar-i-Sharif"),
        ("Shah–i–Kot", "Shah-i-Kot"),
        ("“ToraBora”", "Tora Bora"),
        ("Balch", "Balkh"),
        ("balgh", "Balkh"),
        ("Baghlan", "Baghlan"),
        ("Konduz", "Kunduz"),
        ("Lashkar Gah", "Lashkargam"),
        ("Jallalabad", "Jalalabad"),
        ("Panshjir Valley", "Panjshir"),
    ],
)
def test_spellings(read, written, zone):
    assert read(f"orders: [{{edge: {written}}}]").orders[0].path == (zone,)


def test_keys():
    assert key("Jægerkorps Ø") == key("jaegerkorps o")
    assert key("1-1 Cav") == key("1 1 cav") != key("11 Cav")


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ("{edge: Balk}", "zone or Staging Area named 'Balk'. Did you mean 'Balkh'?"),
        ("{edge: Baglan}", "zone or Staging Area named 'Baglan'. Did you mean 'Baghlan'?"),
        ("{refit: FOB}", "unit named 'FOB'. Did you mean 'FOB 1', 'FOB 2' or 'FOB 3'?"),
        ("{refit: Zzz}", "unit named 'Zzz'. Add it under `components: units`."),
    ],
)
def test_a_near_miss_is_refused(mistakes, order, message):
    assert mistakes(f"components: {{base: practice}}\norders: [{order}]") == [f"t.yaml:4: There is no {message}"]


def test_one_zone_under_two_spellings(mistakes):
    assert mistakes("position:\n  face_down:\n    Balkh: 1\n    Balch: 2") == [
        "t.yaml:6: 'Balch' and 'Balkh' are the same zone or Staging Area. Join the two, or rename one."
    ]


@pytest.mark.parametrize("name", ["No", "0212", "16.10", "1/3", "2001-10-07", "1e3", "true"])
def test_a_name_stays_text(read, name):
    scenario = read(f"components:\n  units:\n    {name}: {{contingent: US, type: sof}}\norders:\n- refit: {name}")
    assert scenario.orders[0].unit == name
