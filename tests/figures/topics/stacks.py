from draw import spaced, table


def bracket_stack(example):
    rounds = example.watch("for i, bracket in")[1:]
    rows = [
        [
            now.i,
            now.bracket,
            f"push {now.i}" if now.bracket == "(" else f"pop {now.j}, pair it with {now.i}",
            spaced(now.opened),
        ]
        for now in rounds
    ]
    text, partners = rounds[-1].s, rounds[-1].partner
    return [
        table(["index", "bracket", "action", "the stack afterwards"], rows),
        table(["index", *range(len(text))], [["bracket", *text], ["partner", *partners]]),
    ]


def monotonic_stack(example):
    (nums,) = example.args
    states = example.watch("for i, value in")

    def entries(indices):
        return spaced(f"{index}:{nums[index]}" for index in indices)

    rows = [
        [
            entries([now.i]),
            entries(index for index in reversed(before.stack) if index not in now.stack),
            now.nearest[-1],
            entries(now.stack),
        ]
        for before, now in zip(states, states[1:])
    ]
    return [table(["read", "popped", "answer", "the stack afterwards"], rows)]


def monotonic_deque(example):
    methods, args = (part[1:] for part in example.args)
    ends = example.watch("self.pushed += 1", "self.popped += 1", "return self", after=True)
    values = [given[0] for given in args if given]
    rows = [
        [
            spaced([method, *given]),
            spaced(values[now.self.popped : now.self.pushed]),
            spaced(f"{number}:{value}" for number, value in now.self.falling),
            now.self.popped,
            now.self.falling[0][1] if method == "peekMax" else "",
        ]
        for method, given, now in zip(methods, args, ends)
    ]
    return [table(["call", "whole queue", "deque", "pops", "returns"], rows)]


def cancel_stack(example):
    states = example.watch("for letter in")
    rows = [
        [
            now.letter,
            spaced(before.kept[-1:]),
            "push" if len(now.kept) > len(before.kept) else "pop",
            spaced(now.kept),
        ]
        for before, now in zip(states, states[1:])
    ]
    return [table(["read", "top", "action", "the stack afterwards"], rows)]


def expression_stack(example):
    rows = [
        [now.char, now.number, now.operator, spaced(now.terms)]
        for now in example.watch("number, operator = 0, char")
    ]
    return [table(["read", "number", "operator before it", "the stack afterwards"], rows)]
