from draw import beside, spaced, table


def edge_lists(graph):
    return table(["node", "has edges to"], enumerate(map(spaced, graph)))


def adjacency_dfs(example):
    path, rows = [], []
    for now in example.watch("seen.add", "if neighbour not in seen"):
        path[now.depth - 1 :] = [now.node]
        if now.marker != "seen.add":
            outcome = "seen, so skip" if now.neighbour in now.seen else "enter"
            rows.append(
                [spaced(path), f"{now.node} → {now.neighbour}", f"{outcome} {now.neighbour}"]
            )
    return [
        edge_lists(example.args[0]),
        table(["calls in progress", "edge tried", "what happens"], rows),
    ]


def dijkstra(example):
    graph, weights, _ = example.args
    edges = [
        [f"{node} → {neighbour}", weight]
        for node, neighbours in enumerate(graph)
        for neighbour, weight in zip(neighbours, weights[node])
    ]
    turns = example.watch("while heap")
    rows = [
        [
            f"{now.node} at {now.distance}",
            "skip" if before.least == now.least else "settle",
            ", ".join(f"{node} at {distance}" for distance, node in sorted(now.heap)) or "empty",
        ]
        for before, now in zip(turns, turns[1:])
    ]
    return [
        beside(
            table(["edge", "length"], edges),
            table(["node", "answer"], enumerate(turns[-1].least)),
            gap=10,
        ),
        table(["take", "action", "the heap afterwards, least first"], rows),
    ]


def topological_order(example):
    (graph,) = example.args
    rows = [
        [spaced(now.order[-1:]), spaced(now.waiting), spaced(now.ready, "empty")]
        for now in example.watch("while ready")
    ]
    header = ["place", f"counts of nodes 0 to {len(graph) - 1}", "the queue afterwards"]
    return [edge_lists(graph), table(header, rows)]


def union_find(example):
    methods, args = example.args
    ended = example.watch(
        "self.size = ", "return False", "return True", "return self.find(a)", after=True
    )
    calls = [f"{method}({', '.join(map(str, given))})" for method, given in zip(methods, args)]
    parents = [now.self.parent for now in ended]
    rows = [
        [call, "-" if answer is None else str(answer).lower(), spaced(parent)]
        for call, answer, parent in zip(calls, example.answer, parents)
    ]

    def below(parent, item):
        yield str(item)
        children = [child for child, above in enumerate(parent) if above == item != child]
        for child in children:
            first, *rest = below(parent, child)
            branch, indent = ("└─ ", "   ") if child == children[-1] else ("├─ ", "│  ")
            yield branch + first
            yield from (indent + line for line in rest)

    def trees(title, parent):
        roots = [item for item, above in enumerate(parent) if item == above]
        return [title, *(line for root in roots for line in below(parent, root))]

    asked = methods.index("same")
    return [
        table(["call", "returns", f"parents of items 0 to {args[0][0] - 1}"], rows),
        beside(
            trees(f"before {calls[asked]}", parents[asked - 1]), trees("after it", parents[asked])
        ),
    ]


def minimum_spanning_tree(example):
    # The sort key is on the same line, and has no `total`.
    turns = [now for now in example.watch("for a, b, weight in") if hasattr(now, "total")]

    def groups(parent):
        members = {}
        for node in range(len(parent)):
            root = node
            while parent[root] != root:
                root = parent[root]
            members.setdefault(root, []).append(node)
        return spaced(f"{{{spaced(group)}}}" for group in members.values())

    rows = [
        [
            f"{now.a} - {now.b}",
            now.weight,
            "skip" if now.groups == before.groups else "take",
            groups(now.parent),
            now.total,
        ]
        for before, now in zip(turns, turns[1:])
    ]
    return [table(["edge", "weight", "action", "groups afterwards", "total"], rows)]


def bellman_ford_rounds(example):
    n, edges, _, _ = example.args
    rows = [
        [number, *("∞" if distance == float("inf") else distance for distance in now.least)]
        for number, now in enumerate(example.watch("for _ in range(k)"))
    ]
    return [
        table(["edge", "weight"], [[f"{a} → {b}", weight] for a, b, weight in edges]),
        table(["round", *(f"node {node}" for node in range(n))], rows),
    ]


def euler_path(example):
    turns = example.watch("while stack")
    rows = [
        [
            f"follow {now.node} → {now.stack[-1]}"
            if len(now.stack) > len(before.stack)
            else f"{now.node} has no edge left",
            spaced(now.stack, "empty"),
            spaced(now.walk),
        ]
        for before, now in zip(turns, turns[1:])
    ]
    return [edge_lists(example.args[0]), table(["step", "the stack afterwards", "output"], rows)]
