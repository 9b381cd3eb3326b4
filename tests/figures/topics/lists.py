from draw import chain, table


def dummy_head(example):
    states, rows = example.watch("while prev.next:"), []
    for now, following in zip(states, states[1:]):
        is_shorter = chain(following.dummy) != chain(now.dummy)
        rows.append(
            [
                "dummy" if now.prev is now.dummy else now.prev.val,
                now.prev.next.val,
                "unlink, stay" if is_shorter else "move on",
                f"dummy → {chain(following.dummy.next)}",
            ]
        )
    return [table(["at", "next", "action", "the list afterwards"], rows)]


def fast_slow_pointers(example):
    states = example.watch("while fast and fast.next:")
    places = [*example.args[0], "none"]
    rows = []
    for number, now in enumerate(states):
        marks, node = [], now.head
        for _ in places:
            marks.append("S" * (node is now.slow) + "F" * (node is now.fast))
            node = node and node.next
        rows.append([f"round {number}" if number else "start", *marks])
    return [table(["", *places], rows)]


def reverse_links(example):
    moves = [
        [moved, chain(now.source), chain(now.target)]
        for moved, now in enumerate(example.watch("while source:"))
    ]
    actions = {
        "rest = source.next": "save the rest",
        "source.next = target": "change the link",
        "target, source = source, rest": "move the heads",
    }
    first_move = [
        [actions[now.marker], chain(now.source), chain(now.target), chain(now.rest)]
        for now in example.watch(*actions, after=True)[: len(actions)]
    ]
    return [
        table(["nodes moved", "source", "target"], moves),
        table(["after you", "source", "target", "saved"], first_move),
    ]
