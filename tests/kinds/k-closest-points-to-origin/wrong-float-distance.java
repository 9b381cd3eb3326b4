class Solution {
    public int[][] kClosest(int[][] points, int k) {
        Arrays.sort(points, Comparator.comparingDouble(p -> (float) (p[0] * p[0] + p[1] * p[1])));
        return Arrays.copyOf(points, k);
    }
}
