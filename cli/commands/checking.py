"""The `check` command."""

from __future__ import annotations

from ... import api
from ..reports import short_reports
from .common import EXIT, File, Force, Json, finish
from .pictures import Map, Pictures, Report


def check(file: File, svg: Map = None, html: Report = None, force: Force = False, as_json: Json = False) -> None:
    """Is this setup or position legal, and are these orders?"""
    scenario = api.load(file)
    pictures = Pictures(scenario, svg, html, force)
    answer = api.check(scenario)
    pictures.write(answer, lambda numbered: short_reports.check(numbered, scenario))
    finish(answer.to_json() if as_json else short_reports.check(answer, scenario), EXIT[answer.verdict])
