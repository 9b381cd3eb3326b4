from draw import table


def number_line(intervals):
    """A bar for each interval, under a scale."""
    unit = 3
    scale = "".join(str(at).ljust(unit) for at in range(1 + max(end for _, end in intervals)))
    bars = [
        [f"[{start}, {end}]", " " * (unit * start) + "├".ljust(unit * (end - start), "─") + "┤"]
        for start, end in intervals
    ]
    return table(["", scale], bars)


def farthest_reach(example):
    rows = [
        [now.i, now.jump, now.i + now.jump, now.reach]
        for now in example.watch("reach = max(", after=True)
    ]
    [stop] = example.watch("break")
    rows.append([stop.i, stop.jump, "", f"{stop.i} is beyond {stop.reach}, so stop"])
    return [table(["index", "jump", "gets to", "reach afterwards"], rows)]


def sort_and_merge(example):
    steps = example.watch("end = max(", after=True)
    intervals = [(now.next_start, now.next_end) for now in steps]
    rows = [
        [f"[{now.next_start}, {now.next_end}]", f"{now.start} to {now.end}", now.total]
        for now in steps
    ]
    rows.append(["none left", "", example.answer])
    return [number_line(intervals), table(["interval", "stretch afterwards", "total"], rows)]


def sweep_line(example):
    recorded = {now.i: now.counts[-1] for now in example.watch("counts.append(", after=True)}
    rows = [
        [now.time, f"{now.change:+}", now.active, recorded.get(now.i, "not yet")]
        for now in example.watch("active += change", after=True)
    ]
    return [number_line(example.args[0]), table(["time", "change", "count", "record"], rows)]
