function bestRunSums(nums: number[]): number[] {
    const sums: number[] = [];
    let ending = 0;
    for (const num of nums) {
        ending = Math.max(num, ending + num);
        sums.push(ending);
    }
    return sums;
}
