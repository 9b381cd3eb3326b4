function complementSeen(nums: number[], target: number): boolean[] {
    const seen = new Set<number>();
    const found: boolean[] = [];
    for (const num of nums) {
        found.push(seen.has(target - num));
        seen.add(num);
    }
    return found;
}
