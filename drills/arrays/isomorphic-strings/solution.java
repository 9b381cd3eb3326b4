class Solution {
    public boolean isIsomorphic(String s, String t) {
        Map<Character, Character> forward = new HashMap<>(), backward = new HashMap<>();
        for (int i = 0; i < s.length(); i++) {
            char a = s.charAt(i), b = t.charAt(i);
            if (forward.getOrDefault(a, b) != b || backward.getOrDefault(b, a) != a) return false;
            forward.put(a, b);
            backward.put(b, a);
        }
        return true;
    }
}
