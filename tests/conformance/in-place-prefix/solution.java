class Solution {
    public int dropSpaces(char[] chars) {
        int kept = 0;
        for (int at = 0; at < chars.length; at++) {
            if (chars[at] != ' ') chars[kept++] = chars[at];
        }
        return kept;
    }
}
