"""Checks that each figure in a block's lesson is what its model solution makes.

    python3 tests/figures/check.py [--write] [BLOCK...]

A figure is a run of indented lines. `topics/TOPIC.py` has a function for each block, which returns its
figures in order. With `--write`, they replace those in `lesson.toml`.
"""

import argparse
import importlib
import re
import sys

from watch import ROOT, Example

FIGURE = re.compile(r"(?:^ .*\n)+", re.MULTILINE)
LESSON = re.compile(r'^lesson = """\n(.*?)"""', re.MULTILINE | re.DOTALL)
MOST_COLUMNS = 64


def figures_of(folder):
    topic = importlib.import_module(f"topics.{folder.parent.name}")
    make = getattr(topic, folder.name.replace("-", "_"))
    for figure in make(Example(folder)):
        widest = max(map(len, figure))
        assert widest <= MOST_COLUMNS, f"{folder.name}: a figure has {widest} columns"
        assert all(figure), f"{folder.name}: a blank line would cut a figure in two"
        yield "".join(f"    {line}\n" for line in figure).replace("\\", "\\\\")


def with_figures(folder, text):
    figures, lesson = list(figures_of(folder)), LESSON.search(text)
    places = len(FIGURE.findall(lesson[1]))
    assert places == len(figures) > 0, f"{folder.name}: {len(figures)} figures for {places} places"
    made = FIGURE.sub(lambda _: figures.pop(0), lesson[1])
    return text[: lesson.start(1)] + made + text[lesson.end(1) :]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--write", action="store_true")
    parser.add_argument("blocks", nargs="*")
    options, stale = parser.parse_args(), []
    for manifest in sorted(ROOT.glob("drills/*/*/drill.toml")):
        folder = manifest.parent
        is_wanted = not options.blocks or folder.name in options.blocks
        if is_wanted and 'kind = "block"' in manifest.read_text():
            path = folder / "lesson.toml"
            text = path.read_text()
            made = with_figures(folder, text)
            if made != text and options.write:
                path.write_text(made)
            elif made != text:
                stale.append(folder.name)
    if stale:
        sys.exit(f"The figures differ from the model solution's; use --write: {' '.join(stale)}")


main()
