from draw import spaced, table


def events(pairs):
    return spaced(f"{time}:{value}" for time, value in pairs)


def expiring_queue(example):
    steps, rows = example.watch("self.total += value", "return self.total"), []
    for before, after in zip(steps[::2], steps[1::2]):
        held, kept = list(before.self.events), after.self.events
        rows.append(
            [events(held[-1:]), after.time - after.self.span, events(held[: -len(kept)])]
            + [events(kept), after.self.total]
        )
    return [table(["new", "cutoff", "expired", "the queue afterwards", "sum"], rows)]
