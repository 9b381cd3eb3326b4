function countPrefixes(words: string[]): number {
    type Trie = Map<string, Trie>;
    const root: Trie = new Map();
    let count = 0;
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.has(letter)) {
                node.set(letter, new Map());
                count++;
            }
            node = node.get(letter)!;
        }
    }
    return count;
}
