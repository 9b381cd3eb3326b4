static void swap(int* nums, int i, int j) {
    int saved = nums[i];
    nums[i] = nums[j];
    nums[j] = saved;
}

void placeKth(int* nums, int numsSize, int k) {
    int first = 0, last = numsSize - 1;
    while (first < last) {
        int pivot = nums[first + rand() % (last - first + 1)];
        int low = first, read = first, high = last;
        while (read <= high) {
            if (nums[read] < pivot) swap(nums, low++, read++);
            else if (nums[read] > pivot) swap(nums, read, high--);
            else read++;
        }

        if (k < low) last = low - 1;
        else if (k > high) first = high + 1;
        else return;
    }
}
