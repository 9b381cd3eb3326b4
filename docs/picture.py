"""Makes docs/etude.svg from the real program, in tmux: python3 docs/picture.py target/debug/etude"""

import os
import re
import subprocess
import sys
import tempfile
import time
from html import escape
from pathlib import Path

COLUMNS, ROWS = 124, 27
CELL_WIDTH, CELL_HEIGHT, MARGIN = 8.4, 18, 16
# The background, the text, and colours by their number in the terminal's palette.
DARK = "#1b1d23", "#d8dce4", {1: "#f0787e", 2: "#98c97c", 5: "#cf92e8", 6: "#62c3d0"}
STYLE_OFF = {22: {1, 2}, 27: {7}}


def main() -> None:
    etude = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as home:
        screen = failing_screen(etude, home)
    Path(__file__).with_name("etude.svg").write_text(svg(screen, COLUMNS), encoding="utf-8")


def failing_screen(etude: Path, home: str) -> str:
    """Passes two blocks, then saves a solution to a problem that has a known mistake in it."""
    env = {**os.environ, "HOME": home, "ETUDE_HOME": f"{home}/etude"}
    env.pop("NO_COLOR", None)

    def run(*command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=env, encoding="utf-8")

    def tmux(*args: object) -> str:
        return run("tmux", "-u", "-f", "/dev/null", "-S", f"{home}/tmux", *args)

    def wait_for(text: str) -> None:
        deadline = time.monotonic() + 60
        while text not in tmux("capture-pane", "-p"):
            if time.monotonic() > deadline:
                sys.exit(f"the screen never showed {text!r}")
            time.sleep(0.05)

    def start(drill: str, at: str) -> tuple[Path, str]:
        env["ETUDE_NOW"] = f"2026-03-02T08:{at}+01:00"
        code = run(etude, "solution", drill)
        run(etude, "start", drill)
        return Path(home, "etude/scratch", drill, "python/solution.py"), code

    run(etude, "config", "language", "python")
    for drill in ("grid-neighbours", "grid-bfs"):
        file, code = start(drill, "00:00")
        file.write_text(code)
        run(etude, "check")
    file, code = start("shortest-path-to-get-all-keys", "00:00")
    env["ETUDE_NOW"] = "2026-03-02T08:11:42+01:00"
    tmux("new-session", "-d", "-x", COLUMNS, "-y", ROWS, etude)
    try:
        wait_for("q quit")
        tmux("send-keys", "h")
        wait_for("Hint 1")
        file.write_text(code.replace("(nr, nc, keys)", "(nr, nc)").replace("(r, c, 0)}", "(r, c)}"))
        wait_for("Revisit")
        return tmux("capture-pane", "-p", "-e")
    finally:
        tmux("kill-server")


def svg(screen: str, columns: int, theme: tuple[str, str, dict[int, str]] = DARK) -> str:
    background, text, palette = theme
    lines = screen.splitlines()
    width, height = columns * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height}" font-size="14"',
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="100%" height="100%" rx="8" fill="{background}"/>',
    ]
    colour, effects = None, set()
    for row, line in enumerate(lines):
        column, y = 0, MARGIN + row * CELL_HEIGHT
        for codes, run in re.findall(r"\x1b\[([\d;]*)m|([^\x1b ]+| +)", line):
            if not run:
                colour, effects = restyle(codes, colour, effects)
                continue
            xs = [f"{MARGIN + (column + at) * CELL_WIDTH:.1f}" for at in range(len(run))]
            column += len(run)
            fill = palette.get(colour, text)
            if 7 in effects:
                size = f'width="{len(run) * CELL_WIDTH:.1f}" height="{CELL_HEIGHT}"'
                parts.append(f'<rect x="{xs[0]}" y="{y}" {size} fill="{fill}"/>')
                fill = background
            style = ' font-weight="bold"' * (1 in effects) + ' opacity=".6"' * (2 in effects)
            if run.strip():
                place = f'x="{" ".join(xs)}" y="{y + 14}"'
                parts.append(f'<text {place} fill="{fill}"{style}>{escape(run)}</text>')
    return "\n".join([*parts, "</svg>\n"])


def restyle(codes: str, colour: "int | None", effects: set[int]) -> "tuple[int | None, set[int]]":
    for code in re.findall(r"38;5;\d+|\d+", codes) or ["0"]:
        number = 30 + int(code[5:]) if ";" in code else int(code)
        if number == 0:
            colour, effects = None, set()
        elif 30 <= number <= 39:
            colour = number - 30
        else:
            effects = effects - STYLE_OFF[number] if number in STYLE_OFF else effects | {number}
    return colour, effects


if __name__ == "__main__":
    main()
