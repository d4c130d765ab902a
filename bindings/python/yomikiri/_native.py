"""Loads the extension module that suits this CPU, and puts it in this module's place."""

import importlib.machinery
import importlib.util
import os
import sys
from pathlib import Path


def _load() -> None:
    suffix = importlib.machinery.EXTENSION_SUFFIXES[0]
    folder = Path(__file__).parent
    tiers = ["only"]
    forced = None
    if (folder / f"_cpu{suffix}").exists():
        tiers = importlib.import_module("yomikiri._cpu").TIERS.split()
        forced = os.environ.get("YOMIKIRI_TIER")
    tiers = [tier for tier in tiers if (folder / f"_native-{tier}{suffix}").exists()]
    if forced and forced not in tiers:
        raise ImportError(f"YOMIKIRI_TIER is {forced!r}, but this CPU runs {', '.join(tiers)}")
    if not tiers:
        raise ImportError(f"{folder} has no module built for this Python; use pip install")
    tier = forced or tiers[0]
    spec = importlib.util.spec_from_file_location(__name__, folder / f"_native-{tier}{suffix}")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(module)["TIER"] = tier
    sys.modules[__name__] = module


_load()
