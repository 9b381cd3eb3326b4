int longestRunWithin(int* nums, int numsSize, int limit) {
    int left = 0, sum = 0, best = 0;
    for (int right = 0; right < numsSize; right++) {
        sum += nums[right];
        while (sum > limit) sum -= nums[left++];
        if (right - left + 1 > best) best = right - left + 1;
    }
    return best;
}
