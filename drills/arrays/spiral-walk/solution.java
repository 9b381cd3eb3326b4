class Solution {
    public List<Integer> walkRing(int[][] matrix, int top, int bottom, int left, int right) {
        List<Integer> ring = new ArrayList<>();
        for (int c = left; c <= right; c++) ring.add(matrix[top][c]);
        for (int r = top + 1; r <= bottom; r++) ring.add(matrix[r][right]);
        if (top < bottom && left < right) {
            for (int c = right - 1; c >= left; c--) ring.add(matrix[bottom][c]);
            for (int r = bottom - 1; r > top; r--) ring.add(matrix[r][left]);
        }
        return ring;
    }
}
