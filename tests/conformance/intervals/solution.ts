function spans(rows: Interval[][]): Interval[] {
    return rows.filter((row) => row.length).map((row) => new Interval(row[0].start, row.at(-1)!.end));
}
