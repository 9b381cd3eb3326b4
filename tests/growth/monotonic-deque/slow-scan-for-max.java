// O(n) for each peekMax: scans the whole queue.
class MaxQueue {
    private final Deque<Integer> values = new ArrayDeque<>();

    public MaxQueue() {}

    public void push(int value) {
        values.addLast(value);
    }

    public void pop() {
        values.removeFirst();
    }

    public int peekMax() {
        return Collections.max(values);
    }
}
