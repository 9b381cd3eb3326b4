// O(n²): copies a group whenever a word joins it.
function groupByEnds(words) {
    const groups = new Map();
    for (const word of words) {
        const key = word[0] + word[word.length - 1];
        groups.set(key, [...(groups.get(key) || []), word]);
    }
    return [...groups.values()];
}
