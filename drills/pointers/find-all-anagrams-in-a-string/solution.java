class Solution {
    public List<Integer> findAnagrams(String s, String p) {
        int[] wanted = new int[26], window = new int[26];
        for (char letter : p.toCharArray()) wanted[letter - 'a']++;

        List<Integer> starts = new ArrayList<>();
        for (int end = 0; end < s.length(); end++) {
            window[s.charAt(end) - 'a']++;
            if (end >= p.length()) window[s.charAt(end - p.length()) - 'a']--;
            if (Arrays.equals(window, wanted)) starts.add(end - p.length() + 1);
        }
        return starts;
    }
}
