// O(n·k): sums each window afresh.
#include <limits.h>

int maxWindowSum(int* nums, int numsSize, int k) {
    int best = INT_MIN;
    for (int start = 0; start + k <= numsSize; start++) {
        int sum = 0;
        for (int i = start; i < start + k; i++) {
            sum += nums[i];
        }
        if (sum > best) {
            best = sum;
        }
    }
    return best;
}
