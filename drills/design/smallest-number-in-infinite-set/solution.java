class SmallestInfiniteSet {
    private int nextNew = 1;
    private final TreeSet<Integer> addedBack = new TreeSet<>();

    public SmallestInfiniteSet() {}

    public int popSmallest() {
        if (addedBack.isEmpty()) return nextNew++;
        return addedBack.pollFirst();
    }

    public void addBack(int num) {
        if (num < nextNew) addedBack.add(num);
    }
}
