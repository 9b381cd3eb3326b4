// O(m·n): counts the letters of each window afresh.
class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] wanted = count(s1);
        for (int i = 0; i + s1.length() <= s2.length(); i++) {
            if (Arrays.equals(wanted, count(s2.substring(i, i + s1.length())))) {
                return true;
            }
        }
        return false;
    }

    private int[] count(String text) {
        int[] counts = new int[26];
        for (char letter : text.toCharArray()) {
            counts[letter - 'a']++;
        }
        return counts;
    }
}
