class Solution {
    public int[] lowerMedians(int[] nums) {
        PriorityQueue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
        PriorityQueue<Integer> upper = new PriorityQueue<>();
        int[] medians = new int[nums.length];
        for (int i = 0; i < nums.length; i++) {
            lower.add(nums[i]);
            upper.add(lower.poll());
            if (upper.size() > lower.size()) lower.add(upper.poll());
            medians[i] = lower.peek();
        }
        return medians;
    }
}
