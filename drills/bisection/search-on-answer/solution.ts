function longestPiece(ropes: number[], k: number): number {
    let low = 0, high = Math.max(...ropes);
    while (low < high) {
        const mid = Math.ceil((low + high) / 2);
        const pieces = ropes.reduce((sum, rope) => sum + Math.floor(rope / mid), 0);
        if (pieces >= k) {
            low = mid;
        } else {
            high = mid - 1;
        }
    }
    return low;
}
