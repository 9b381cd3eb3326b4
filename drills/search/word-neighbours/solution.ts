function wordNeighbours(word: string, words: string[]): string[] {
    const known = new Set(words);
    const neighbours: string[] = [];
    for (let i = 0; i < word.length; i++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
            const candidate = word.slice(0, i) + letter + word.slice(i + 1);
            if (letter !== word[i] && known.has(candidate)) neighbours.push(candidate);
        }
    }
    return neighbours;
}
