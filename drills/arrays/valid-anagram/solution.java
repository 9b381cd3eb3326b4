class Solution {
    public boolean isAnagram(String s, String t) {
        int[] counts = new int[26];
        for (char letter : s.toCharArray()) counts[letter - 'a']++;
        for (char letter : t.toCharArray()) counts[letter - 'a']--;
        return Arrays.stream(counts).allMatch(count -> count == 0);
    }
}
