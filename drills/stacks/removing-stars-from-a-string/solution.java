class Solution {
    public String removeStars(String s) {
        StringBuilder kept = new StringBuilder();
        for (char c : s.toCharArray()) {
            if (c == '*') kept.setLength(kept.length() - 1);
            else kept.append(c);
        }
        return kept.toString();
    }
}
