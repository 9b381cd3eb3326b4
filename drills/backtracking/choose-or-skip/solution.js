var ascendingSelections = function (n, k) {
    const all = [];
    const chosen = [];
    const decide = (next) => {
        if (chosen.length === k) {
            all.push([...chosen]);
        } else if (n - next + 1 >= k - chosen.length) {
            chosen.push(next);
            decide(next + 1);
            chosen.pop();
            decide(next + 1);
        }
    };
    decide(1);
    return all;
};
