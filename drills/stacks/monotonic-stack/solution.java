class Solution {
    public int[] previousSmaller(int[] nums) {
        int[] nearest = new int[nums.length];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int i = 0; i < nums.length; i++) {
            while (!stack.isEmpty() && nums[stack.peek()] >= nums[i]) stack.pop();
            nearest[i] = stack.isEmpty() ? -1 : stack.peek();
            stack.push(i);
        }
        return nearest;
    }
}
