function previousSmaller(nums: number[]): number[] {
    const nearest: number[] = [], stack: number[] = [];
    for (const [i, value] of nums.entries()) {
        while (stack.length > 0 && nums[stack.at(-1)!] >= value) stack.pop();
        nearest.push(stack.at(-1) ?? -1);
        stack.push(i);
    }
    return nearest;
}
