class Solution {
    public int longestValidParentheses(String s) {
        Deque<Integer> unmatched = new ArrayDeque<>();
        unmatched.push(-1);
        int best = 0;
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == '(') {
                unmatched.push(i);
            } else {
                unmatched.pop();
                if (unmatched.isEmpty()) unmatched.push(i);
                else best = Math.max(best, i - unmatched.peek());
            }
        }
        return best;
    }
}
