class RecentCounter {
    private final Queue<Integer> times = new ArrayDeque<>();

    public RecentCounter() {}

    public int ping(int t) {
        times.add(t);
        while (times.peek() < t - 3000) times.remove();
        return times.size();
    }
}
