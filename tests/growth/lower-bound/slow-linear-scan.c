// O(n): walks from the front.
int lowerBound(int* nums, int numsSize, int target) {
    int i = 0;
    while (i < numsSize && nums[i] < target) {
        i++;
    }
    return i;
}
