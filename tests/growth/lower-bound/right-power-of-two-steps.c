int lowerBound(int* nums, int numsSize, int target) {
    int below = 0;
    /* 2^17 is more than the 100,000 values allowed. */
    for (int step = 1 << 17; step > 0; step >>= 1) {
        if (below + step <= numsSize && nums[below + step - 1] < target) {
            below += step;
        }
    }
    return below;
}
