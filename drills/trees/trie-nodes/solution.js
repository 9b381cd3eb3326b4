function countPrefixes(words) {
    const root = new Map();
    let count = 0;
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.has(letter)) {
                node.set(letter, new Map());
                count++;
            }
            node = node.get(letter);
        }
    }
    return count;
}
