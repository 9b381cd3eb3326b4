class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        int most = 0, tied = 0;
        for (char task : tasks) most = Math.max(most, ++counts[task - 'A']);
        for (int count : counts) {
            if (count == most) tied++;
        }
        return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
    }
}
