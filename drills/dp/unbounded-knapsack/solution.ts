function canFillExactly(sizes: number[], target: number): boolean {
    const reachable = new Array<boolean>(target + 1).fill(false);
    reachable[0] = true;
    for (const size of sizes) {
        for (let total = size; total <= target; total++) {
            reachable[total] ||= reachable[total - size];
        }
    }
    return reachable[target];
}
