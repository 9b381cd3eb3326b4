class Solution {
    public int leftAfterPairs(int[] nums) {
        Deque<Integer> stack = new ArrayDeque<>(); // Java's usual stack
        for (int num : nums) {
            if (!stack.isEmpty() && stack.peek() == num) { // peek
                stack.pop(); // pop
            } else {
                stack.push(num); // push
            }
        }
        return stack.size(); // size
    }
}
