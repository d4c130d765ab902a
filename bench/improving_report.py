"""The tables and plots of docs/improving.md, from the results of improving_study.py."""

import io
import json
import re
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().parent.parent / "docs" / "improving.md"
RESULTS = PAGE.with_suffix("") / "results.json"
SIGNALS = {"not_improving": "not improving", "improving": "improving"}

Results = dict[str, Any]


def write_whole(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    unfinished = path.with_name(path.name + ".new")
    unfinished.write_text(text, encoding="utf-8")
    unfinished.replace(path)


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.1f}%" if whole else "–"


def table(head: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def case_table(shortcuts: Results) -> str:
    rows = []
    for evaluation, statistics in shortcuts.items():
        cases = statistics["cases"].values()
        nodes = sum(case["nodes"] for case in cases)
        rows.append(
            [evaluation, percent(sum(case["improving"] for case in cases), nodes)]
            + [percent(case["nodes"], nodes) for case in cases]
            + [
                percent(statistics[key], statistics["iterations"])
                for key in ("best_move_changes", "score_swings")
            ]
        )
    head = ["Evaluation", "Improving", "2 plies", "4 plies", "No comparison", "In check"]
    return table(head + ["Move changes", "Score swings"], rows)


def shortcut_table(shortcuts: Results) -> str:
    rows = [
        [evaluation, use, str(counts["mean"])]
        + [percent(counts[signal]["taken"], counts[signal]["chances"]) for signal in SIGNALS]
        + [
            f"{percent(sample['wrong'], sample['sampled'])} of {sample['sampled']:,}"
            for sample in (counts[signal] for signal in SIGNALS)
        ]
        for evaluation, statistics in shortcuts.items()
        for use, counts in statistics["uses"].items()
    ]
    head = [f"{what}, {signal}" for what in ("Taken", "Wrong") for signal in SIGNALS.values()]
    return table(["Evaluation", "Use", "Mean signal", *head], rows)


def placebo_table(signal: Results, placebo: Results) -> str:
    def share_taken(counts: Results) -> float:
        taken, chances = (
            sum(counts[case][key] for case in SIGNALS) for key in ("taken", "chances")
        )
        return float(taken / chances)

    rows = []
    for use in signal["uses"]:
        real, blind = (share_taken(run["uses"][use]) for run in (signal, placebo))
        rows.append([use, f"{real:.1%}", f"{blind:.1%}", f"{blind / real:.3f}"])
    return table(["Use", "Taken with the signal", "With the placebo", "Ratio"], rows)


def match_table(matches: list[Results]) -> str:
    rows = [
        [
            match["title"],
            "{games:,}: +{wins} ={draws} −{losses}".format(**match),
            "{elo:+.0f} [{elo_low:+.0f}, {elo_high:+.0f}]".format(**match),
            "no" if match["elo_low"] <= 0 <= match["elo_high"] else "yes",
            "{} against {}".format(*match["mean_depths"]),
            str(match["faults"]),
        ]
        for match in matches
    ]
    return table(["Match", "Games", "Elo, 95%", "Excludes 0", "Mean depth", "Faults"], rows)


def new_figure(height: float) -> Any:
    from matplotlib.figure import Figure  # type: ignore[import]

    return Figure(figsize=(8, height), layout="constrained")


def save(figure: Any, name: str) -> None:
    from matplotlib import rc_context  # type: ignore[import]

    text = io.StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    write_whole(RESULTS.with_name(name), text.getvalue())


def plot_shortcuts(shortcuts: Results) -> None:
    figure = new_figure(3)
    panels = figure.subplots(1, len(shortcuts), sharey=True)
    for axes, (evaluation, statistics) in zip(panels, shortcuts.items()):
        uses = statistics["uses"]
        for shift, (signal, label) in zip((-0.2, 0.2), SIGNALS.items()):
            samples = [counts[signal] for counts in uses.values()]
            wrong = [100 * sample["wrong"] / max(sample["sampled"], 1) for sample in samples]
            axes.bar([place + shift for place in range(len(uses))], wrong, 0.4, label=label)
        axes.set_xticks(range(len(uses)), uses)
        axes.set_title(evaluation)
    panels[0].set_ylabel("shortcuts that were wrong, %")
    panels[0].legend()
    save(figure, "shortcuts.svg")


def plot_matches(matches: list[Results]) -> None:
    figure = new_figure(1 + 0.35 * len(matches))
    axes = figure.subplots()
    for match in reversed(matches):
        reach = [[match["elo"] - match["elo_low"]], [match["elo_high"] - match["elo"]]]
        axes.errorbar(match["elo"], match["title"].replace("`", ""), xerr=reach, fmt="oC0")
    axes.axvline(0, color="grey")
    axes.set_xlabel("Elo, with its 95% interval")
    save(figure, "matches.svg")


def write_report(results: Results) -> None:
    """Saves the results first, so that a missing matplotlib loses none."""
    write_whole(RESULTS, json.dumps(results, indent=1) + "\n")
    parts = {}
    if shortcuts := dict(results.get("shortcuts", {})):
        parts["placebo"] = placebo_table(shortcuts["network"], shortcuts.pop("placebo"))
        plot_shortcuts(shortcuts)
        parts["cases"] = case_table(shortcuts)
        parts["shortcuts"] = (
            shortcut_table(shortcuts) + "\n![Wrong shortcuts](improving/shortcuts.svg)\n"
        )
    if matches := [result for result in results.values() if "elo" in result]:
        plot_matches(matches)
        parts["matches"] = match_table(matches) + "\n![The matches](improving/matches.svg)\n"
    page = re.sub(
        r"(<!-- (\w+) -->\n)(.*?)(<!-- end -->)",
        lambda found: found[1] + parts.get(found[2], found[3]) + found[4],
        PAGE.read_text(encoding="utf-8"),
        flags=re.DOTALL,
    )
    write_whole(PAGE, page)
