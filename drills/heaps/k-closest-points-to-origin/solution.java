class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Comparator<int[]> byDistance = Comparator.comparingInt(p -> p[0] * p[0] + p[1] * p[1]);
        PriorityQueue<int[]> heap = new PriorityQueue<>(byDistance.reversed());
        for (int[] point : points) {
            heap.add(point);
            if (heap.size() > k) heap.poll();
        }
        return heap.toArray(new int[0][]);
    }
}
