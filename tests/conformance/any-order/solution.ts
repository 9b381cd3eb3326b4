function groupByLength(words: string[]): string[][] {
    const groups = new Map<number, string[]>();
    for (const word of words) groups.set(word.length, [...(groups.get(word.length) ?? []), word]);
    return [...groups.values()];
}
