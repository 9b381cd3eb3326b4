function hasSubsetSum(nums: number[], target: number): boolean {
    const reachable = new Array<boolean>(target + 1).fill(false);
    reachable[0] = true;
    for (const num of nums) {
        for (let sum = target; sum >= num; sum--) {
            reachable[sum] ||= reachable[sum - num];
        }
    }
    return reachable[target];
}
