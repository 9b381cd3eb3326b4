class HitCounter {
    private final Deque<Integer> times = new ArrayDeque<>();

    public void hit(int timestamp) {
        times.add(timestamp);
    }

    public int getHits(int timestamp) {
        while (!times.isEmpty() && times.peek() <= timestamp - 300) times.poll();
        return times.size();
    }
}
