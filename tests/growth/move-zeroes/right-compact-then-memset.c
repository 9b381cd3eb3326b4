#include <string.h>

void moveZeroes(int* nums, int numsSize) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++) {
        if (nums[i] != 0) {
            nums[kept++] = nums[i];
        }
    }
    memset(nums + kept, 0, (size_t)(numsSize - kept) * sizeof(int));
}
