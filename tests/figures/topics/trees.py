from draw import beside, spaced, table, tree


def value_of(node):
    return node.val if node else "none"


def top_down_dfs(example):
    calls = example.watch("walk(node.left, total)")
    rows = [
        ["  " * (now.depth - calls[0].depth) + str(now.node.val), now.above, now.total]
        + ["no" if now.node.left or now.node.right else "yes", spaced(now.sums)]
        for now in calls
    ]
    return [
        tree(calls[0].node),
        table(["node", "given", "with own value", "leaf", "sums so far"], rows),
    ]


def bottom_up_dfs(example):
    steps = example.watch("node.val +=", "return node.val")
    own_values, rows = [], []
    for now in steps:
        node = now.node
        if now.marker == "node.val +=":
            own_values.append(node.val)
        else:
            returned = [child.val if child else 0 for child in (node.left, node.right)]
            rows.append([own_values.pop(), *returned, node.val])
    return [
        beside(["before", *tree(steps[0].node)], ["after", *tree(steps[-1].node)]),
        table(["node", "from the left", "from the right", "stores and returns"], rows),
    ]


def inorder_walk(example):
    steps, rows = example.watch("node = node.left", "node = node.right"), []
    for now in steps:
        is_push = now.marker == "node = node.left"
        rows.append(
            [
                f"{'push' if is_push else 'pop'} {now.node.val}",
                spaced(node.val for node in now.stack),
                value_of(now.node.left if is_push else now.node.right),
                spaced(now.values),
            ]
        )
    return [tree(steps[0].root), table(["action", "stack", "current node", "output"], rows)]


def level_order(example):
    start, *rounds = example.watch("while queue:")
    rows = [
        [now.node.val, spaced(node.val for node in now.queue), spaced(now.values)] for now in rounds
    ]
    return [tree(start.root), table(["take", "the queue afterwards", "output"], rows)]


def trie_picture(label, node):
    """The root is on the left, and each node's children are to its right."""
    if not node:
        return [label]
    lines, last = [], len(node) - 1
    for index, (letter, child) in enumerate(node.items()):
        if index == 0:
            branch = label + (" ─┬─ " if last else " ─── ")
        else:
            branch = " " * len(label) + ("  └─ " if index == last else "  ├─ ")
        below = " " * len(label) + ("     " if index == last else "  │  ")
        first, *rest = trie_picture(letter, child)
        lines += [branch + first, *(below + line for line in rest)]
    return lines


def prefixes(node, prefix=""):
    yield prefix, node
    for letter, child in node.items():
        yield from prefixes(child, prefix + letter)


def trie_nodes(example):
    steps, rows, count = example.watch("node = node[letter]"), [], 0
    for now in steps:
        at = next(prefix for prefix, node in prefixes(now.root) if node is now.node)
        child = "make it" if now.count > count else "already there"
        count = now.count
        rows.append(["" if at else now.word, at or "root", now.letter, child, count])
    return [
        table(["word", "at node", "letter", "child", "count"], rows),
        trie_picture("root", steps[-1].root),
    ]


def bst_descent(example):
    steps, rows = example.watch("node = node.right", "node = node.left"), []
    for now in steps:
        goes_right = now.marker == "node = node.right"
        found = [value if value >= 0 else "none" for value in (now.floor, now.ceiling)]
        rows.append(
            [now.node.val, "less" if goes_right else "greater", *found]
            + ["right" if goes_right else "left"]
        )
    header = ["node", f"against {steps[0].x}", "floor", "ceiling", "go"]
    return [tree(steps[0].root), table(header, rows)]
