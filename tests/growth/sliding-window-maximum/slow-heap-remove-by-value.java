// O(n·k): removing a value from a PriorityQueue searches it.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>(Collections.reverseOrder());
        int[] answer = new int[nums.length - k + 1];
        for (int i = 0; i < nums.length; i++) {
            heap.add(nums[i]);
            if (i >= k - 1) {
                answer[i - k + 1] = heap.peek();
                heap.remove(nums[i - k + 1]);
            }
        }
        return answer;
    }
}
