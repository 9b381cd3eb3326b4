class RecentSum {
    private final int span;
    private final Deque<int[]> events = new ArrayDeque<>(); // Each is a time and a value.
    private int total = 0;

    public RecentSum(int span) {
        this.span = span;
    }

    public int add(int time, int value) {
        events.add(new int[] {time, value});
        total += value;
        while (events.peek()[0] <= time - span) total -= events.poll()[1];
        return total;
    }
}
