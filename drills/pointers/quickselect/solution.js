function placeKth(nums, k) {
    let first = 0, last = nums.length - 1;
    while (first < last) {
        const pivot = nums[first + Math.floor(Math.random() * (last - first + 1))];
        let low = first, read = first, high = last;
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

function swap(nums, i, j) {
    const saved = nums[i];
    nums[i] = nums[j];
    nums[j] = saved;
}
