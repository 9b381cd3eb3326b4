class MaxQueue {
    private record Entry(int arrival, int value) {}

    private final Deque<Entry> falling = new ArrayDeque<>();
    private int pushed, popped;

    public void push(int value) {
        while (!falling.isEmpty() && falling.getLast().value() <= value) falling.removeLast();
        falling.addLast(new Entry(pushed++, value));
    }

    public void pop() {
        if (falling.getFirst().arrival() == popped) falling.removeFirst();
        popped++;
    }

    public int peekMax() {
        return falling.getFirst().value();
    }
}
