class Solution {
    public int calculate(String s) {
        Deque<int[]> outer = new ArrayDeque<>();
        int total = 0, number = 0, sign = 1;
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c == '+' || c == '-') {
                total += sign * number;
                number = 0;
                sign = c == '+' ? 1 : -1;
            } else if (c == '(') {
                outer.push(new int[] {total, sign});
                total = 0;
                sign = 1;
            } else if (c == ')') {
                number = total + sign * number;
                int[] saved = outer.pop();
                total = saved[0];
                sign = saved[1];
            }
        }
        return total + sign * number;
    }
}
