class Solution {
    public int[] matchBrackets(String s) {
        int[] partner = new int[s.length()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '(') {
                open.push(i);
            } else {
                int j = open.pop();
                partner[i] = j;
                partner[j] = i;
            }
        }
        return partner;
    }
}
