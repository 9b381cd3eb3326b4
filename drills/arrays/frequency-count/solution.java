class Solution {
    public int[] letterCounts(String s) {
        int[] counts = new int[26];
        for (char letter : s.toCharArray()) counts[letter - 'a']++;
        return counts;
    }
}
