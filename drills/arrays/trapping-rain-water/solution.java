class Solution {
    public int trap(int[] height) {
        int[] left = height.clone();
        for (int i = 1; i < left.length; i++) left[i] = Math.max(left[i], left[i - 1]);
        int right = 0, water = 0;
        for (int i = height.length - 1; i >= 0; i--) {
            right = Math.max(right, height[i]);
            water += Math.min(left[i], right) - height[i];
        }
        return water;
    }
}
