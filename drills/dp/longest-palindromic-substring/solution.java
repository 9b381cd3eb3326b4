class Solution {
    public String longestPalindrome(String s) {
        int start = 0, longest = 0;
        for (int i = 0; i < s.length(); i++) {
            int width = Math.max(width(s, i, i), width(s, i, i + 1));
            if (width > longest) {
                start = i - (width - 1) / 2;
                longest = width;
            }
        }
        return s.substring(start, start + longest);
    }

    private int width(String s, int left, int right) {
        while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
            left--;
            right++;
        }
        return right - left - 1;
    }
}
