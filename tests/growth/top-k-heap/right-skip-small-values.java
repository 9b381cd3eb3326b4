class Solution {
    public int[] largestValues(int[] nums, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int num : nums) {
            if (heap.size() < k) {
                heap.offer(num);
            } else if (num > heap.peek()) {
                heap.poll();
                heap.offer(num);
            }
        }
        int[] largest = new int[k];
        Arrays.setAll(largest, i -> heap.poll());
        return largest;
    }
}
