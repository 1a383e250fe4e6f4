"""A panel of bars for each measure: Hearsay beside the other servers, or beside its target."""

OURS, THEIRS = "#c8641e", "#8a93a0"
COMPARED = {
    "says a second": "Says a second, 100 players (more is better)",
    "p99 ms, 500 players": "p99 in ms, 500 players (less is better)",
}
AIMED_AT = {
    "KB an idle player": ("KB for each idle player (less is better)", 100),
    "p99 ms, 5,000 players": ("p99 in ms, 5,000 players (less is better)", 100),
    "NPC turns a second": ("NPC turns a second (more is better)", 150),
}


def _panels(figures):
    ours = figures["Hearsay"]
    for key, title in COMPARED.items():
        if key in ours:
            yield title, {name: each[key] for name, each in figures.items()}
    for key, (title, target) in AIMED_AT.items():
        if key in ours:
            yield title, {"Hearsay": ours[key], "target": target}
    if idle := ours.get("look p99 ms, idle"):
        bars = {"Hearsay": ours["look p99 ms, Ollama saturated"], "target": 2 * idle, "idle": idle}
        yield "look p99 in ms, Ollama saturated (less is better)", bars


def plot(figures, path):
    from matplotlib.figure import Figure

    panels = list(_panels(figures))
    rows = (len(panels) + 1) // 2
    figure = Figure(figsize=(9, 1.6 * rows), layout="constrained")
    for place, (title, values) in enumerate(panels, 1):
        axes = figure.add_subplot(rows, 2, place)
        colours = [OURS if name == "Hearsay" else THEIRS for name in values]
        bars = axes.barh(list(values), list(values.values()), color=colours)
        axes.bar_label(bars, fmt=lambda value: f"{value:,.{int(value < 100)}f}", padding=3)
        axes.set_title(title, fontsize=11)
        axes.set_xticks([])
        axes.margins(x=0.18)
        axes.invert_yaxis()
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    figure.savefig(path, dpi=100)
