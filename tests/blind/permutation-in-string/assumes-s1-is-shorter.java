class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] need = new int[26];
        int[] window = new int[26];
        int size = s1.length();
        for (int i = 0; i < size; i++) {
            need[s1.charAt(i) - 'a']++;
            window[s2.charAt(i) - 'a']++;
        }
        for (int i = size; i < s2.length(); i++) {
            if (Arrays.equals(need, window)) return true;
            window[s2.charAt(i) - 'a']++;
            window[s2.charAt(i - size) - 'a']--;
        }
        return Arrays.equals(need, window);
    }
}
