class Solution {
    private static final int FAR = 1_000_000_000;

    public int[] leastWithin(int n, int[][] edges, int source, int k) {
        int[] least = new int[n];
        Arrays.fill(least, FAR);
        least[source] = 0;
        for (int round = 0; round < k; round++) {
            int[] before = least.clone();
            for (int[] edge : edges) {
                least[edge[1]] = Math.min(least[edge[1]], before[edge[0]] + edge[2]);
            }
        }
        return Arrays.stream(least).map(distance -> distance == FAR ? -1 : distance).toArray();
    }
}
