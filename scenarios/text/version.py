"""The version of the file format, which every file states under `format:`."""

import re

from .errors import InputError, quoted
from .source import Entries, Text, mistake

FORMAT = 1


def refuse_other_formats(tree: Entries) -> None:
    if isinstance(version := tree.get("format"), Text) and not re.fullmatch(rf"{FORMAT}(\.0*)?", version.strip()):
        advice = "If a later Staffwork wrote the file, upgrade."
        raise InputError(mistake(version, f"This Staffwork reads format {FORMAT}, not {quoted(version)}. {advice}"))
