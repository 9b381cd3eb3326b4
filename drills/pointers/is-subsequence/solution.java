class Solution {
    public boolean isSubsequence(String s, String t) {
        int matched = 0;
        for (char letter : t.toCharArray()) {
            if (matched < s.length() && letter == s.charAt(matched)) matched++;
        }
        return matched == s.length();
    }
}
