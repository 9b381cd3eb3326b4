var spans = function(rows) {
    return rows.filter((row) => row.length).map((row) => new Interval(row[0].start, row.at(-1).end));
};
