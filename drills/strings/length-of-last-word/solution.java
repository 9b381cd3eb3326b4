class Solution {
    public int lengthOfLastWord(String s) {
        int end = s.length();
        while (s.charAt(end - 1) == ' ') end--;
        int start = end;
        while (start > 0 && s.charAt(start - 1) != ' ') start--;
        return end - start;
    }
}
