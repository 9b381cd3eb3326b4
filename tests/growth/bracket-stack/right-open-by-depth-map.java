class Solution {
    public int[] matchBrackets(String s) {
        Map<Integer, Integer> openAtDepth = new HashMap<>();
        int[] partner = new int[s.length()];
        int depth = 0;
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '(') {
                openAtDepth.put(depth++, i);
            } else {
                int open = openAtDepth.get(--depth);
                partner[open] = i;
                partner[i] = open;
            }
        }
        return partner;
    }
}
