"""The text of a YAML file that ends in a growing list, such as a game's log. Its user's comments stay where they are.

`rewritten` would do, but it reads the whole text again, and this one is written after every answer.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ...model.dataclass import dataclass
from .rewrite import gist, rewritten
from .save import block, flow
from .source import Entries, Items, Node, Text, spot_of, with_plain_line_ends

_LEVELS = 4
_COMMENT = re.compile(r"(?<!\S)#.*")
_TOP_COMMENTS = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_ANCHOR = re.compile(r"[\s\[{,]&\w")


class Comment(NamedTuple):
    """A comment among the items of the list."""

    item: int
    text: str
    beside: bool
    """It ends that item's line. Otherwise it stands above the item, or after the last."""


@dataclass(frozen=True)
class LogText:
    """What a file has besides the items of its list."""

    head: str
    """The text of all the other keys, or only its comments."""
    stated: object = None
    """The gist of that text."""
    comments: Sequence[Comment] = ()

    @staticmethod
    def of(text: str, tree: Entries, key: str) -> LogText:
        """From a file and its tree, with the list under this key."""
        text, keys, items = with_plain_line_ends(text), list(tree), tree[key]
        found = list(_comments(text, tree))
        starts = [spot_of(one).start for one in keys]
        if any(text[text.rfind("\n", 0, start) + 1 : start] for start in starts) or _ANCHOR.search(text):
            start, end, head = starts[keys.index(key)], len(text), None  # The list cannot simply be cut out.
        else:
            start, end = [*starts, len(text)][keys.index(key) :][:2]
            head = text[:start] + text[end:]
        beginnings = [spot_of(one).start for one in items] if isinstance(items, Items) else []
        comments = []
        for one in (one for one in found if start <= one.start() < end):
            begun = bisect_right(beginnings, one.start())
            beside = begun > 0 and bool(text[text.rfind("\n", 0, one.start()) + 1 : one.start()].strip())
            comments.append(Comment(begun - beside, one[0].rstrip(), beside))
        if head is None:
            return LogText("".join(f"{one[0]}\n" for one in found if one.start() < start), None, comments)
        return LogText(head.rstrip("\n") + "\n", gist({name: tree[name] for name in keys if name != key}), comments)

    def holding(self, head: Mapping[str, Any], remarks: Sequence[str]) -> LogText:
        """With these other keys, and an item for each remark. The comments of any later item move to the end."""
        stated = gist(head)
        top = _TOP_COMMENTS.match(self.head)
        assert top
        if stated == self.stated:
            text = self.head
        elif "#" in self.head[top.end() :]:
            text = rewritten(self.head, head)
        else:
            text = top[0] + block(head, _LEVELS)
        made = {Comment(item, f"# {remark}", True) for item, remark in enumerate(remarks)}
        own = (one for one in self.comments if one not in made)
        count = len(remarks)
        return LogText(text, stated, [one if one.item < count else Comment(count, one.text, False) for one in own])

    def text(self, key: str, items: Sequence[object], remarks: Sequence[str]) -> str:
        """Each item has its remark as a comment, unless the user has put another there."""
        above, beside = [""] * (len(items) + 1), [""] * len(items)
        for one in self.comments:
            if one.beside:
                beside[one.item] += f"  {one.text}"
            else:
                above[one.item] += f"  {one.text}\n"
        lines = (
            f"{above[at]}  - {flow(item)}{beside[at] or (remark and f'  # {remark}')}\n"
            for at, (item, remark) in enumerate(zip(items, remarks, strict=True))
        )
        return f"{self.head}{key}:\n{''.join(lines)}{above[-1]}"


def _comments(text: str, tree: Node) -> Iterator[re.Match[str]]:
    """A `#` within quotes starts none."""
    at = 0
    for start, end in [*sorted(_quoted(tree)), (len(text), len(text))]:
        yield from _COMMENT.finditer(text, at, max(at, start))
        at = max(at, end)


def _quoted(node: object) -> Iterator[tuple[int, int]]:
    if isinstance(node, Text):
        yield from [node.spot[2:]] if "#" in node else []
    elif isinstance(node, Entries | Items):
        for one in [*node, *node.values()] if isinstance(node, Entries) else node:
            yield from _quoted(one)
