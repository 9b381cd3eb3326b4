// O(n²): finds and deletes each letter in a copy of t.
class Solution {
    public boolean isAnagram(String s, String t) {
        StringBuilder rest = new StringBuilder(t);
        for (char letter : s.toCharArray()) {
            int at = rest.indexOf(String.valueOf(letter));
            if (at < 0) {
                return false;
            }
            rest.deleteCharAt(at);
        }
        return rest.length() == 0;
    }
}
