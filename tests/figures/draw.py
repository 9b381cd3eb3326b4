"""Tables and pictures as lines of text."""

from itertools import zip_longest


def table(header, rows):
    rows = [[str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def grid(rows):
    width = max(len(str(cell)) for row in rows for cell in row)
    return [" ".join(str(cell).rjust(width) for cell in row) for row in rows]


def beside(*pictures, gap=5):
    widths = [max(map(len, picture)) + gap for picture in pictures]
    rows = zip_longest(*pictures, fillvalue="")
    return ["".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def spaced(values, empty="-"):
    return " ".join(map(str, values)) or empty


def chain(node):
    values = []
    while node:
        values.append(str(node.val))
        node = node.next
    return " → ".join(values) or "empty"


def tree(root):
    """Each node has a column of its own, in left-to-right order."""
    placed = []

    def place(node, depth):
        if node is None:
            return None
        left = place(node.left, depth + 1)
        start = placed[-1][1] + len(placed[-1][2]) + 1 if placed else 0
        entry = [depth, start, str(node.val), left, None]
        placed.append(entry)
        entry[4] = place(node.right, depth + 1)
        return start

    place(root, 0)
    width = placed[-1][1] + len(placed[-1][2])
    rows = [[" "] * width for _ in range(1 + max(entry[0] for entry in placed))]
    for depth, start, text, left, right in placed:
        row = rows[depth]
        if left is not None:
            row[left:start] = "┌".ljust(start - left, "─")
        if right is not None:
            row[start : right + 1] = "┐".rjust(right + 1 - start, "─")
        row[start : start + len(text)] = text
    return ["".join(row).rstrip() for row in rows]
