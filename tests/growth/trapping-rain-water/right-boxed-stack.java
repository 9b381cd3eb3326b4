class Solution {
    public int trap(int[] height) {
        Stack<Integer> stack = new Stack<>();
        int water = 0;
        for (int i = 0; i < height.length; i++) {
            while (!stack.isEmpty() && height[stack.peek()] < height[i]) {
                int floor = height[stack.pop()];
                if (stack.isEmpty()) {
                    break;
                }
                int depth = Math.min(height[stack.peek()], height[i]) - floor;
                water += depth * (i - stack.peek() - 1);
            }
            stack.push(i);
        }
        return water;
    }
}
