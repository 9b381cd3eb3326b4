class Solution {
    public String cancelPairs(String s) {
        StringBuilder kept = new StringBuilder();
        for (char letter : s.toCharArray()) {
            int top = kept.length() - 1;
            if (top >= 0 && kept.charAt(top) == letter) {
                kept.setLength(top);
            } else {
                kept.append(letter);
            }
        }
        return kept.toString();
    }
}
