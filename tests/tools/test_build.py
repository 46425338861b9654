"""When the build falls back, and when it must not."""

import subprocess

import pytest

from tools import core, page


def test_a_missing_compiler_is_noticed(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert not core.has_compiler()


def test_a_compiler_that_answers_but_cannot_compile_is_not_one(monkeypatch, tmp_path):
    (tmp_path / "cc").write_text('#!/bin/sh\n[ "$1" = --version ]\n')
    (tmp_path / "cc").chmod(0o755)
    monkeypatch.setenv("CC", str(tmp_path / "cc"))
    assert not core.has_compiler()


def test_a_compile_error_fails_the_build_and_is_not_cached(monkeypatch, tmp_path):
    def fail(command, **options):
        raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(core, "CACHE", tmp_path)
    monkeypatch.setattr(core.subprocess, "run", fail)
    with pytest.raises(subprocess.CalledProcessError):
        core.build()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("version", "is_enough"),
    [(None, False), ("v18.20.4", False), ("v20.19.0", True), ("v21.7.0", False), ("v24.1.0", True)],
)
def test_node_is_fetched_only_where_there_is_none_that_will_do(
    monkeypatch, tmp_path, version, is_enough
):
    for name in ("node", "npm") if version else ():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert page.missing_requirements() == ([] if is_enough else [page.NODE_FROM_PYPI])
