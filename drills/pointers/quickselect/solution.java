class Solution {
    public void placeKth(int[] nums, int k) {
        Random random = new Random();
        int first = 0, last = nums.length - 1;
        while (first < last) {
            int pivot = nums[first + random.nextInt(last - first + 1)];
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

    private void swap(int[] nums, int i, int j) {
        int saved = nums[i];
        nums[i] = nums[j];
        nums[j] = saved;
    }
}
