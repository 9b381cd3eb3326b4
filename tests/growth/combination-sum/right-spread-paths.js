var combinationSum = function(candidates, target) {
    candidates.sort((a, b) => a - b);
    const result = [];
    const search = (start, remaining, path) => {
        if (remaining === 0) {
            result.push(path);
            return;
        }
        for (let i = start; i < candidates.length && candidates[i] <= remaining; i++) {
            search(i, remaining - candidates[i], [...path, candidates[i]]);
        }
    };
    search(0, target, []);
    return result;
};
