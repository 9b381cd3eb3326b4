class Solution {
    public int findMaximizedCapital(int k, int w, int[] profits, int[] capital) {
        int n = profits.length;
        int[][] projects = new int[n][];
        for (int i = 0; i < n; i++) projects[i] = new int[] {capital[i], profits[i]};
        Arrays.sort(projects, Comparator.comparingInt(project -> project[0]));

        PriorityQueue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        for (int i = 0; k > 0; k--) {
            while (i < n && projects[i][0] <= w) heap.add(projects[i++][1]);
            if (heap.isEmpty()) break;
            w += heap.remove();
        }
        return w;
    }
}
