class Solution {
    public int lengthOfLIS(int[] nums) {
        // tails[k] is the smallest value that ends an increasing subsequence of length k + 1.
        int[] tails = new int[nums.length];
        int size = 0;
        for (int num : nums) {
            int at = Arrays.binarySearch(tails, 0, size, num);
            if (at < 0) at = -at - 1;
            tails[at] = num;
            if (at == size) size++;
        }
        return size;
    }
}
