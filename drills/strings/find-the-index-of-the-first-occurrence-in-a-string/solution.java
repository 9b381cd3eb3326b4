class Solution {
    public int strStr(String haystack, String needle) {
        int width = needle.length();
        for (int start = 0; start + width <= haystack.length(); start++) {
            if (haystack.substring(start, start + width).equals(needle)) return start;
        }
        return -1;
    }
}
