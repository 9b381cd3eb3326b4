bool hasSubsetSum(int* nums, int numsSize, int target) {
    bool reachable[10001] = {true};
    for (int i = 0; i < numsSize; i++) {
        for (int sum = target; sum >= nums[i]; sum--) {
            reachable[sum] |= reachable[sum - nums[i]];
        }
    }
    return reachable[target];
}
