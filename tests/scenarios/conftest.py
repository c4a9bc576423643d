from pathlib import Path

import pytest

from staffwork import api


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Saves text or bytes in a scratch folder, which becomes the current one, and loads it."""
    monkeypatch.chdir(tmp_path)

    def load(content, name="t.yaml"):
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return api.load(name)

    return load


@pytest.fixture
def read(load):
    """The model's scenario for the lines that follow a file's format and game."""
    return lambda body: load(f"format: 1\ngame: enduring-freedom\n{body}")._document.scenario


@pytest.fixture
def mistakes(read):
    """What is wrong with the lines that follow a file's format and game. They start at line 3."""

    def mistakes(body):
        with pytest.raises(api.InputError) as raised:
            read(body)
        return [str(one) for one in raised.value.mistakes]

    return mistakes
