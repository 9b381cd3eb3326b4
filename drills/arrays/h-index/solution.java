class Solution {
    public int hIndex(int[] citations) {
        int n = citations.length;
        int[] papers = new int[n + 1];
        for (int count : citations) papers[Math.min(count, n)]++;
        int atLeast = 0;
        for (int h = n; h > 0; h--) {
            atLeast += papers[h];
            if (atLeast >= h) return h;
        }
        return 0;
    }
}
