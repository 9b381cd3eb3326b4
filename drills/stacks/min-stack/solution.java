class MinStack {
    private record Entry(int val, int least) {}

    private final Deque<Entry> entries = new ArrayDeque<>();

    public void push(int val) {
        int least = entries.isEmpty() ? val : Math.min(val, entries.peek().least());
        entries.push(new Entry(val, least));
    }

    public void pop() {
        entries.pop();
    }

    public int top() {
        return entries.peek().val();
    }

    public int getMin() {
        return entries.peek().least();
    }
}
