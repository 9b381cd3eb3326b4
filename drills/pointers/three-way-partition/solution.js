function partitionAround(nums, pivot) {
    let low = 0, read = 0, high = nums.length - 1;
    while (read <= high) {
        if (nums[read] < pivot) swap(nums, low++, read++);
        else if (nums[read] > pivot) swap(nums, read, high--);
        else read++;
    }
    return [low, read - low];
}

function swap(nums, i, j) {
    const saved = nums[i];
    nums[i] = nums[j];
    nums[j] = saved;
}
