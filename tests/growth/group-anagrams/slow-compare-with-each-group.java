// O(n²·k): each word is compared with the first word of every group.
class Solution {
    public List<List<String>> groupAnagrams(String[] strs) {
        List<List<String>> groups = new ArrayList<>();
        for (String word : strs) {
            boolean placed = false;
            for (List<String> group : groups) {
                if (isAnagram(group.get(0), word)) {
                    group.add(word);
                    placed = true;
                    break;
                }
            }
            if (!placed) {
                List<String> group = new ArrayList<>();
                group.add(word);
                groups.add(group);
            }
        }
        return groups;
    }

    private boolean isAnagram(String a, String b) {
        if (a.length() != b.length()) {
            return false;
        }
        int[] counts = new int[26];
        for (int i = 0; i < a.length(); i++) {
            counts[a.charAt(i) - 'a']++;
            counts[b.charAt(i) - 'a']--;
        }
        for (int count : counts) {
            if (count != 0) {
                return false;
            }
        }
        return true;
    }
}
