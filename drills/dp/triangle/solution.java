class Solution {
    public int minimumTotal(List<List<Integer>> triangle) {
        int[] totals = new int[triangle.size() + 1];
        for (int i = triangle.size() - 1; i >= 0; i--) {
            for (int j = 0; j <= i; j++) {
                totals[j] = triangle.get(i).get(j) + Math.min(totals[j], totals[j + 1]);
            }
        }
        return totals[0];
    }
}
