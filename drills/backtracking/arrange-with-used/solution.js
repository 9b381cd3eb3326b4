var arrangements = function (n, k) {
    const all = [];
    const placed = [];
    const used = new Array(n + 1).fill(false);
    const extend = () => {
        if (placed.length === k) {
            all.push([...placed]);
            return;
        }
        for (let number = 1; number <= n; number++) {
            if (used[number]) continue;
            used[number] = true;
            placed.push(number);
            extend();
            placed.pop();
            used[number] = false;
        }
    };
    extend();
    return all;
};
