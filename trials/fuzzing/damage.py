"""Ways to damage bytes and trees, and ways to write a tree that must not change its meaning."""

import copy
import json
import re

from staffwork.scenarios.text.save import block, flow

PIECES = [
    *(one.encode() for one in "[]{}:,\"'#&*!|>%@`\\?-.=;\t\n\r\0\x1b\x85\xa0é٣²½\u2028\u202e\ufeff🎲"),
    *(b"- ", b": ", b"? ", b"\n  ", b"\n---\n", b"\n...\n", b"&a ", b"*a", b"<<: *a", b"!!str ", b"!!binary "),
    *(b"%YAML 1.3\n---\n", b"%TAG ! x\n", b"|9\n", b"null", b"1e999"),
    *(b"\\ud800", b"\\U00110000", b"\\x", b"\xff", b"\xed\xa0\x80"),
]
NUMBERS = [0, 1, 2, 3, 4, 5, 7, 9, 12, 40, 99, 100, 9999, 10**6, -1, 0.5, 0.001, "1/3", "1/12", "1/0", 10**30, "1e99"]
ODD = [
    *(None, True, False, [], {}, [[]], [None], [{}], {"": None}, "", " ", "-", "NaN", "٣", "²", "{0}", "{unit}", "%s"),
    *("a\nb", "\ud800", "\0", "x" * 101, "9" * 5000, "0101-9999", "9999", "0000", "0101", "setup", "..", "case.yaml"),
    *("Mobilization Box", "Eliminated", "Underground", "drone", "At sea", "Off board", "Strait of Hormuz", "centers"),
]


def damaged(rng, raw):
    """With a few bytes or lines changed, dropped, moved or repeated."""
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        at, lines = rng.randrange(len(raw) + 1), raw.splitlines(keepends=True) or [b""]
        end, row = at + rng.choice((0, 1, 1, 3, 20)), rng.randrange(len(lines))
        match rng.randrange(12):
            case 0:
                raw = raw[:at] + rng.randbytes(rng.randint(1, 3)) + raw[end:]
            case 1:
                raw = raw[:at] + raw[end:]
            case 2:
                raw = raw[:at]
            case 3:
                raw = raw[:at] + rng.choice([*PIECES, raw[at:end]]) * rng.choice((30, 1000, 20_000)) + raw[at:]
            case 4 | 5:
                raw = b"".join(lines[:row] + lines[row + 1 :])
            case 6:
                raw = b"".join([*lines[:row], rng.choice(lines), *lines[row:]])
            case 7 | 8 if digits := list(re.finditer(rb"\d+", raw)):
                found = rng.choice(digits)
                raw = raw[: found.start()] + str(rng.choice(NUMBERS)).encode() + raw[found.end() :]
            case _:
                raw = raw[:at] + rng.choice(PIECES) + raw[end:]
    return raw


def slots(tree):
    """Each container in a tree, with each of its keys or indices."""
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from slots(tree[key])


def mutated(rng, tree, others):
    """With a few values changed, mostly for ones that could stand there. `others` are trees to borrow from."""
    tree = copy.deepcopy(tree)
    for _ in range(rng.choice((1, 1, 2, 3))):
        own = [(owner, key) for owner, key in slots(tree) if owner is not tree or key not in ("format", "game")]
        if not own:
            break
        owner, key = rng.choice(own)
        value, donors = owner[key], [*own, *slots(rng.choice(others))]
        words = [one for at, name in donors for one in (name, at[name]) if isinstance(one, str)] or [""]
        match rng.randrange(12):
            case 0:
                del owner[key]
            case 1:
                owner[key] = copy.deepcopy(rng.choice(ODD))
            case 2 if isinstance(owner, dict):
                owner[str(rng.choice(rng.choice((words, words, ODD))))] = owner.pop(key)
            case 2 | 3 if isinstance(owner, list):
                owner.extend(copy.deepcopy(value) for _ in range(rng.choice((1, 1, 1, 2, 60)) if len(own) < 999 else 1))
            case 3 | 4 | 5 if isinstance(owner, dict):
                kin = [at for at, name in donors if name == key and at is not owner] or [{"turn": 3, "count": 2}]
                name, borrowed = rng.choice(list(rng.choice(kin).items()))
                owner[name] = copy.deepcopy(borrowed)
            case _ if isinstance(value, bool):
                owner[key] = not value
            case _ if isinstance(value, int | float):
                owner[key] = rng.choice(NUMBERS)
            case 6 | 7 | 8 if isinstance(value, str):
                owner[key] = rng.choice(words)
            case _:
                like = [at[name] for at, name in donors if name == key and type(at[name]) is type(value)]
                owner[key] = copy.deepcopy(rng.choice(like))
    return tree


def written(rng, tree):
    """The name and bytes of a file that holds the tree, in one of the ways that it could be saved."""
    if rng.random() < 0.6:
        name, text = "case.json", json.dumps(tree, indent=rng.choice((None, 1, "\t")))
    else:
        name, text = "case.yaml", rng.choice((flow(tree), block(tree, 2), block(tree, 5)))
    text = text.replace("\n", rng.choice(("\n", "\n", "\r\n", "\r")))
    return name, text.encode(rng.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16")))
