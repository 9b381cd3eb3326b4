class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Comparator<int[]> byDistance = Comparator.comparingDouble(p -> Math.hypot(p[0], p[1]));
        PriorityQueue<int[]> heap = new PriorityQueue<>(byDistance.reversed());
        for (int[] point : points) {
            heap.offer(point);
            if (heap.size() > k) {
                heap.poll();
            }
        }
        return heap.stream().toArray(int[][]::new);
    }
}
