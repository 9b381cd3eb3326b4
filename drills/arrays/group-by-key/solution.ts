function groupByEnds(words: string[]): string[][] {
    const groups = new Map<string, string[]>();
    for (const word of words) {
        const key = word[0] + word.at(-1);
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)!.push(word);
    }
    return [...groups.values()];
}
