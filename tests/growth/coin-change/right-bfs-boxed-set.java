class Solution {
    public int coinChange(int[] coins, int amount) {
        Queue<Integer> queue = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        queue.add(amount);
        for (int used = 0; !queue.isEmpty(); used++) {
            for (int size = queue.size(); size > 0; size--) {
                int left = queue.remove();
                if (left == 0) {
                    return used;
                }
                for (int coin : coins) {
                    if (coin <= left && seen.add(left - coin)) {
                        queue.add(left - coin);
                    }
                }
            }
        }
        return -1;
    }
}
