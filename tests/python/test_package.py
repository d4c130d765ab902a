"""The package as it is installed: its manual, its stubs and its tiers."""

import ast
import doctest
import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yomikiri
from support import ROOT
from yomikiri import _native


def test_the_manuals_examples(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    engine = tmp_path / "engine"
    engine.write_text(f"#!/bin/sh\nexec '{sys.executable}' '{ROOT}/tests/python/mock_engine.py'\n")
    engine.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    page = re.sub(r"(?m)^```.*", "", (ROOT / "docs/python.md").read_text())
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 30) == (0, True)
    assert tuple(doctest.testmod(yomikiri)) == (0, 3)


def test_the_stub_names_all_that_the_module_has() -> None:
    folder = Path(yomikiri.__file__).parent
    assert (folder / "py.typed").exists()

    def compare(body: list[ast.stmt], real: object) -> None:
        named = {getattr(getattr(node, "target", node), "name", "") for node in body}
        named |= {ast.unparse(node.target) for node in body if isinstance(node, ast.AnnAssign)}
        public = {name for name in dir(real) if name[0] != "_"}
        assert {name for name in named if name and name[0] != "_"} == public
        for node in body:
            if isinstance(node, ast.ClassDef):
                compare(node.body, getattr(real, node.name))

    compare(ast.parse((folder / "_native.pyi").read_text()).body, _native)


def test_all_that_is_public_has_a_docstring() -> None:
    for name in yomikiri.__all__:
        value = getattr(yomikiri, name)
        if inspect.isclass(value) or inspect.isfunction(value):
            assert value.__doc__, name
    for name, method in inspect.getmembers(yomikiri.Position):
        assert name[0] == "_" or method.__doc__.strip().endswith("."), name


def test_every_tier_gives_the_same_answers() -> None:
    program = (
        "import yomikiri as y; p = y.Position('startpos moves 7g7f 3c3d'); "
        "print(y.TIER, y.perft(p, 4), y.Player().search(p, nodes=20000).lines, "
        "y.solve_mate('4k4/9/4P4/9/9/9/9/9/4K4 b 2G 1').moves)"
    )

    def run(tier: str) -> "subprocess.CompletedProcess[str]":
        environment = {**os.environ, "YOMIKIRI_TIER": tier}
        return subprocess.run(
            [sys.executable, "-c", program], env=environment, capture_output=True, text=True
        )

    if yomikiri.TIER == "only":
        pytest.skip("this build has one module")
    tiers = run("none").stderr.split("this CPU runs ")[-1].strip().split(", ")
    assert (tiers[0], tiers[-1]) == (yomikiri.TIER, "x86-64")
    loaded, answers = zip(*(run(tier).stdout.split(" ", 1) for tier in tiers))
    assert list(loaded) == tiers
    assert len(set(answers)) == 1
