"""The text of a Markdown file without its markup, through markdown-it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .html import html_lines
from .lines import Line

_ANCHOR = re.compile(r" ?\{#[^{}]{1,80}\}")
"""The name that Pandoc and its like give a heading."""


def markdown_lines(source: str) -> list[Line]:
    """The lines as they are written, each with its line in the source."""
    lines: list[Line] = []
    marker, in_row = "", False
    for token in MarkdownIt().enable(["table", "strikethrough"]).parse(source):
        first = token.map[0] + 1 if token.map else 0
        if token.type == "list_item_open":
            marker = f"{token.info}{token.markup} " if token.info else ""
        elif token.type == "inline":
            for index, text in enumerate("".join(_words(token)).split("\n")):
                lines.append(Line(("| " if in_row else "") + marker + text, first + index, runs_on=in_row))
                marker = ""
        elif token.type in ("code_block", "fence"):
            first += token.type == "fence"
            lines += (Line(text, number) for number, text in enumerate(token.content.split("\n"), first))
        elif token.type == "html_block":
            lines += (line._replace(number=line.number + first - 1) for line in html_lines(token.content))
        elif token.type in ("th_close", "td_close"):
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} ")
            in_row = True
        elif token.type in ("paragraph_close", "heading_close", "tr_close"):
            lines.append(Line("", lines[-1].number))
            in_row = False
    return lines


def _words(inline: Token) -> Iterator[str]:
    struck_out = False
    for token in inline.children or ():
        if token.type in ("s_open", "s_close"):
            struck_out = token.type == "s_open"
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.type in ("text", "code_inline") and not struck_out:
            yield _ANCHOR.sub("", token.content).replace("\n", " ")
        elif token.type == "html_inline" and token.content.lower().startswith("<br"):
            yield " "
