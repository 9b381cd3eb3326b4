// O(n) for each addNum: inserting into a sorted list shifts its tail.
class MedianFinder {
    private final List<Integer> values = new ArrayList<>();

    public MedianFinder() {}

    public void addNum(int num) {
        int at = Collections.binarySearch(values, num);
        values.add(at < 0 ? -at - 1 : at, num);
    }

    public double findMedian() {
        int n = values.size();
        return (values.get((n - 1) / 2) + values.get(n / 2)) / 2.0;
    }
}
