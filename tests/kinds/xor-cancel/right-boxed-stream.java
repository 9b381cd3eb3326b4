class Solution {
    public int oddOneOut(int[] nums) {
        return Arrays.stream(nums).boxed().reduce(0, (a, b) -> a ^ b);
    }
}
