class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int left = 0, most = 0, best = 0;
        for (int right = 0; right < s.length(); right++) {
            most = Math.max(most, ++counts[s.charAt(right) - 'A']);
            while (right - left + 1 - most > k) counts[s.charAt(left++) - 'A']--;
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
