void placeValues(int* nums, int numsSize) {
    int n = numsSize;
    for (int i = 0; i < n; i++) {
        while (nums[i] >= 1 && nums[i] <= n && nums[nums[i] - 1] != nums[i]) {
            int home = nums[i] - 1;
            nums[i] = nums[home];
            nums[home] = home + 1;
        }
    }
    for (int i = 0; i < n; i++) {
        if (nums[i] != i + 1) nums[i] = 0;
    }
}
