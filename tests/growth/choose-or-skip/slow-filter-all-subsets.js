// O(n·2^n): builds every subset, then keeps those of size k.
function ascendingSelections(n, k) {
    const subsets = [];
    function build(next, chosen) {
        if (next > n) {
            subsets.push(chosen);
            return;
        }
        build(next + 1, [...chosen, next]);
        build(next + 1, chosen);
    }
    build(1, []);
    return subsets.filter((subset) => subset.length === k);
}
