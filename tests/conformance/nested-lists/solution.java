class Solution {
    public int[][] reverseRows(List<List<Integer>> rows) {
        rows.forEach(Collections::reverse);
        return rows.stream()
                .map(row -> row.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }
}
