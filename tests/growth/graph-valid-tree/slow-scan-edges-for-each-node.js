// O(V·E): goes through all the edges for each node.
function validTree(n, edges) {
    if (edges.length !== n - 1) {
        return false;
    }
    const seen = new Set([0]);
    const stack = [0];
    while (stack.length > 0) {
        const node = stack.pop();
        for (const [a, b] of edges) {
            if (a !== node && b !== node) {
                continue;
            }
            const other = a === node ? b : a;
            if (!seen.has(other)) {
                seen.add(other);
                stack.push(other);
            }
        }
    }
    return seen.size === n;
}
