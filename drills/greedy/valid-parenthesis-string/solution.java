class Solution {
    public boolean checkValidString(String s) {
        int fewest = 0, most = 0;
        for (char c : s.toCharArray()) {
            fewest += c == '(' ? 1 : -1;
            most += c == ')' ? -1 : 1;
            if (most < 0) return false;
            fewest = Math.max(fewest, 0);
        }
        return fewest == 0;
    }
}
