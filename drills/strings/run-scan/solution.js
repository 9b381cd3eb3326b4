function findRuns(s) {
    const runs = [];
    let start = 0;
    while (start < s.length) {
        let end = start;
        while (end < s.length && s[end] === s[start]) end++;
        runs.push([start, end - start]);
        start = end;
    }
    return runs;
}
