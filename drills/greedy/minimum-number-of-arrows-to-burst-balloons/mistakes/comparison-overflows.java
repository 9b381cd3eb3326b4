// says = "Your sort subtracts one position from another, which can overflow."
// block = "minimum-number-of-arrows-to-burst-balloons"
// args = '[[2147483646, 2147483647], [-2147483648, -2147483647]]'

class Solution {
    public int findMinArrowShots(int[][] points) {
        Arrays.sort(points, (a, b) -> a[1] - b[1]);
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
