class Solution {
    public int maxProfit(int[] prices) {
        PriorityQueue<Integer> earlier = new PriorityQueue<>();
        int best = 0;
        for (int price : prices) {
            earlier.offer(price);
            best = Math.max(best, price - earlier.peek());
        }
        return best;
    }
}
