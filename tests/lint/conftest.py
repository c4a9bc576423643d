import pytest

from staffwork import api


@pytest.fixture
def answer(tmp_path):
    def answer(content, name="rules.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return api.lint(path)

    return answer
