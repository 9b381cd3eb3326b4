class Solution {
    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        int n = profit.length;
        int[][] jobs = new int[n][];
        for (int i = 0; i < n; i++) jobs[i] = new int[] {endTime[i], startTime[i], profit[i]};
        Arrays.sort(jobs, (a, b) -> Integer.compare(a[0], b[0]));
        int[] best = new int[n + 1];
        for (int i = 0; i < n; i++) {
            int fitting = countEndedBy(jobs, jobs[i][1]);
            best[i + 1] = Math.max(best[i], best[fitting] + jobs[i][2]);
        }
        return best[n];
    }

    private int countEndedBy(int[][] jobs, int time) {
        int low = 0, high = jobs.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (jobs[middle][0] <= time) low = middle + 1;
            else high = middle;
        }
        return low;
    }
}
