int compare(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }

int search(int* nums, int numsSize, int target) {
    int* at = bsearch(&target, nums, numsSize, sizeof target, compare);
    return at ? at - nums : -1;
}
