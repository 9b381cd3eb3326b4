class Solution {
    private record Saved(StringBuilder before, int times) {}

    public String decodeString(String s) {
        Deque<Saved> outer = new ArrayDeque<>();
        StringBuilder text = new StringBuilder();
        int count = 0;
        for (char c : s.toCharArray()) {
            if (Character.isDigit(c)) {
                count = count * 10 + (c - '0');
            } else if (c == '[') {
                outer.push(new Saved(text, count));
                text = new StringBuilder();
                count = 0;
            } else if (c == ']') {
                Saved saved = outer.pop();
                text = saved.before().append(text.toString().repeat(saved.times()));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }
}
