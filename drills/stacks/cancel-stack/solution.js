function cancelPairs(s) {
    const kept = [];
    for (const letter of s) {
        if (kept.length > 0 && kept[kept.length - 1] === letter) {
            kept.pop();
        } else {
            kept.push(letter);
        }
    }
    return kept.join("");
}
