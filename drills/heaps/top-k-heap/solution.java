class Solution {
    public int[] largestValues(int[] nums, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int num : nums) {
            heap.add(num);
            if (heap.size() > k) heap.poll();
        }
        int[] largest = new int[k];
        for (int i = 0; i < k; i++) largest[i] = heap.poll();
        return largest;
    }
}
