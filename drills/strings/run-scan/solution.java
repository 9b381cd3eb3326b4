class Solution {
    public int[][] findRuns(String s) {
        List<int[]> runs = new ArrayList<>();
        int start = 0;
        while (start < s.length()) {
            int end = start;
            while (end < s.length() && s.charAt(end) == s.charAt(start)) end++;
            runs.add(new int[] {start, end - start});
            start = end;
        }
        return runs.toArray(new int[0][]);
    }
}
