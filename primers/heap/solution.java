class Solution {
    public int countJoins(int[] ropes, int least) {
        // A min-heap. Pass Comparator.reverseOrder() for a max-heap.
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int rope : ropes) heap.add(rope); // push
        int joins = 0;
        while (heap.size() > 1 && heap.peek() < least) { // size, and peek
            int joined = heap.poll() + heap.poll(); // pop the two smallest
            heap.add(joined);
            joins++;
        }
        return joins;
    }
}
