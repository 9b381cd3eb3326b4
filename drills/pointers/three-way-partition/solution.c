static void swap(int* nums, int i, int j) {
    int saved = nums[i];
    nums[i] = nums[j];
    nums[j] = saved;
}

int* partitionAround(int* nums, int numsSize, int pivot, int* returnSize) {
    int low = 0, read = 0, high = numsSize - 1;
    while (read <= high) {
        if (nums[read] < pivot) swap(nums, low++, read++);
        else if (nums[read] > pivot) swap(nums, read, high--);
        else read++;
    }
    int* counts = malloc(2 * sizeof *counts);
    counts[0] = low;
    counts[1] = read - low;
    *returnSize = 2;
    return counts;
}
