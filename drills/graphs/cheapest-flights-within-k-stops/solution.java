class Solution {
    private static final int FAR = 1_000_000_000;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] least = new int[n];
        Arrays.fill(least, FAR);
        least[src] = 0;
        for (int round = 0; round <= k; round++) {
            int[] before = least.clone();
            for (int[] flight : flights) {
                least[flight[1]] = Math.min(least[flight[1]], before[flight[0]] + flight[2]);
            }
        }
        return least[dst] == FAR ? -1 : least[dst];
    }
}
