class Solution {
    public int calculate(String s) {
        Deque<Integer> terms = new ArrayDeque<>();
        int number = 0;
        char operator = '+';
        for (char c : (s + "+").toCharArray()) {
            if (Character.isDigit(c)) {
                number = number * 10 + (c - '0');
            } else if (c != ' ') {
                if (operator == '+') terms.push(number);
                else if (operator == '-') terms.push(-number);
                else if (operator == '*') terms.push(terms.pop() * number);
                else terms.push(terms.pop() / number);
                number = 0;
                operator = c;
            }
        }
        int total = 0;
        for (int term : terms) total += term;
        return total;
    }
}
