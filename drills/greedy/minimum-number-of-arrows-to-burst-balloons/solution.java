class Solution {
    public int findMinArrowShots(int[][] points) {
        Arrays.sort(points, (a, b) -> Integer.compare(a[1], b[1]));
        int arrows = 1, position = points[0][1];
        for (int[] point : points) {
            if (point[0] > position) {
                arrows++;
                position = point[1];
            }
        }
        return arrows;
    }
}
