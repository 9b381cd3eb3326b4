var groupByLength = function (words) {
    const groups = new Map();
    for (const word of words) groups.set(word.length, [...(groups.get(word.length) ?? []), word]);
    return groups.values();
};
