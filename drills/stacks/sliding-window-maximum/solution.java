class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        int[] maxima = new int[nums.length - k + 1];
        Deque<Integer> falling = new ArrayDeque<>();
        for (int i = 0; i < nums.length; i++) {
            while (!falling.isEmpty() && nums[falling.getLast()] <= nums[i]) falling.removeLast();
            falling.addLast(i);
            if (falling.getFirst() == i - k) falling.removeFirst();
            if (i >= k - 1) maxima[i - k + 1] = nums[falling.getFirst()];
        }
        return maxima;
    }
}
