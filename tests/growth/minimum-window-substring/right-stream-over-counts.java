class Solution {
    public String minWindow(String s, String t) {
        if (t.length() > s.length()) {
            return "";
        }
        Map<Character, Integer> missing = new HashMap<>();
        for (char letter : t.toCharArray()) {
            missing.merge(letter, 1, Integer::sum);
        }
        int bestStart = 0;
        int bestLength = 0;
        int left = 0;
        for (int right = 0; right < s.length(); right++) {
            missing.computeIfPresent(s.charAt(right), (letter, count) -> count - 1);
            while (missing.values().stream().allMatch(count -> count <= 0)) {
                if (bestLength == 0 || right - left + 1 < bestLength) {
                    bestStart = left;
                    bestLength = right - left + 1;
                }
                missing.computeIfPresent(s.charAt(left++), (letter, count) -> count + 1);
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
