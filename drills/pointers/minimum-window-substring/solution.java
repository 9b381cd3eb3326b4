class Solution {
    public String minWindow(String s, String t) {
        int[] need = new int[128];
        for (char letter : t.toCharArray()) need[letter]++;
        int missing = t.length(), left = 0, start = 0, length = 0;
        for (int right = 0; right < s.length(); right++) {
            if (need[s.charAt(right)]-- > 0) missing--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                if (++need[s.charAt(left)] > 0) missing++;
                left++;
            }
        }
        return s.substring(start, start + length);
    }
}
