// O(n²): searches the array for each candidate.
int missingNumber(int* nums, int numsSize) {
    for (int candidate = 0; candidate < numsSize; candidate++) {
        int i = 0;
        while (i < numsSize && nums[i] != candidate) {
            i++;
        }
        if (i == numsSize) {
            return candidate;
        }
    }
    return numsSize;
}
