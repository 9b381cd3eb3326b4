class Solution {
    public int longestConsecutive(int[] nums) {
        Set<Integer> values = new HashSet<>();
        for (int num : nums) values.add(num);
        int longest = 0;
        for (int start : values) {
            if (values.contains(start - 1)) continue;
            int end = start + 1;
            while (values.contains(end)) end++;
            longest = Math.max(longest, end - start);
        }
        return longest;
    }
}
