class Solution {
    public int[] bestJobs(int[][] jobs, int days) {
        Arrays.sort(jobs, Comparator.comparingInt(job -> job[0]));
        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        int[] taken = new int[days];
        int opened = 0;
        for (int day = 0; day < days; day++) {
            while (opened < jobs.length && jobs[opened][0] <= day) heap.add(jobs[opened++][1]);
            taken[day] = heap.isEmpty() ? -1 : heap.poll();
        }
        return taken;
    }
}
