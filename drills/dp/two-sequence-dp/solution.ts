function longestCommonRun(a: string, b: string): number {
    let longest = 0;
    let previous = new Array<number>(b.length + 1).fill(0);
    for (const x of a) {
        const row = new Array<number>(b.length + 1).fill(0);
        for (let j = 1; j <= b.length; j++) {
            if (x === b[j - 1]) row[j] = previous[j - 1] + 1;
            longest = Math.max(longest, row[j]);
        }
        previous = row;
    }
    return longest;
}
