from draw import table


def run_scan(example):
    (text,) = example.args
    rows = [
        [now.start, now.end, text[now.start : now.end], now.runs[-1]]
        for now in example.watch("runs.append", after=True)
    ]
    return [
        table(["index", *range(len(text))], [["letter", *text]]),
        table(["start", "end stops at", "the run", "recorded"], rows),
    ]
