function letterCounts(s: string): number[] {
    const counts = new Array<number>(26).fill(0);
    for (const letter of s) counts[letter.charCodeAt(0) - "a".charCodeAt(0)]++;
    return counts;
}
