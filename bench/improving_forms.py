"""Tunes the two dynamic forms of improving, then plays them against each other."""

import shlex
from pathlib import Path
from typing import Any

from common import PROGRAM
from improving_games import conditions, engine, play, run

TUNING_BUILD = PROGRAM.parent.with_name("build-tune") / PROGRAM.name
PLAYER = f"{shlex.quote(str(TUNING_BUILD))} nodes=3000 option.USI_Hash=2 option.Improving=dynamic"
TUNING_PAIRS = 3000
GAMES = 3000
TUNING_SEED, MATCH_SEED = 2, 3

# Start, least, most and nudge. The nudges are wide, as each parameter is worth little.
WEIGHTS = {"improving_after_capture": "256,0,512,100", "improving_after_drop": "256,0,512,100"}
FORMS = {
    "summed": {"improving_slope": "256,16,1024,120", "improving_memory": "96,0,240,50"},
    "voted": {"improving_half_vote": "40,1,300,25", "improving_vote_memory": "48,0,200,35"},
}


def options(form: str, values: dict[str, int]) -> str:
    chosen = {"improving_by_votes": int(form == "voted"), **values}
    return " ".join(f"{name}={value}" for name, value in chosen.items())


def tune(form: str, work: Path) -> list[dict[str, Any]]:
    flags = [f"--tune={name}={range_}" for name, range_ in (FORMS[form] | WEIGHTS).items()]
    flags += ["--pairs", str(TUNING_PAIRS), "--rate", "0.006", *engine(PLAYER, options(form, {}))]
    return list(run("spsa", *flags, *conditions(work, f"tune-{form}", TUNING_SEED))["parameters"])


def compare_forms(work: Path) -> dict[str, Any]:
    if not TUNING_BUILD.exists():
        raise SystemExit("this step needs: cmake --preset tune && cmake --build build-tune")
    tuned = {form: tune(form, work) for form in FORMS}
    values = {form: {p["name"]: round(p["value"]) for p in tuned[form]} for form in FORMS}

    def duel(name: str, title: str, first: str, second: str) -> dict[str, Any]:
        sides = [*engine(PLAYER, first), *engine(PLAYER, second)]
        return play(title, [*sides, "--games", str(GAMES), *conditions(work, name, MATCH_SEED)])

    forms = duel("forms", "Summed against voted", *(options(f, values[f]) for f in FORMS))
    better = "summed" if forms["elo"] >= 0 else "voted"
    # Tuning may leave the weights near 1, which would say nothing of the idea.
    discounted = values[better] | {name: 128 for name in WEIGHTS}
    unweighted = values[better] | {name: 256 for name in WEIGHTS}
    title = f"{better.capitalize()}, w = ½ against w = 1"
    weights = duel("weights", title, options(better, discounted), options(better, unweighted))
    return {"tuned": tuned, "matches": [forms, weights]}
