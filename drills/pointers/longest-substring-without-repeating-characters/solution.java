class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] counts = new int[128];
        int left = 0, best = 0;
        for (int right = 0; right < s.length(); right++) {
            char added = s.charAt(right);
            counts[added]++;
            while (counts[added] > 1) counts[s.charAt(left++)]--;
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
