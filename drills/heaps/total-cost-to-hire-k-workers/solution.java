class Solution {
    public long totalCost(int[] costs, int k, int candidates) {
        PriorityQueue<Integer> front = new PriorityQueue<>(), back = new PriorityQueue<>();
        int left = 0, right = costs.length - 1;
        long total = 0;
        for (; k > 0; k--) {
            while (front.size() < candidates && left <= right) front.add(costs[left++]);
            while (back.size() < candidates && left <= right) back.add(costs[right--]);
            boolean fromFront = back.isEmpty() || (!front.isEmpty() && front.peek() <= back.peek());
            total += fromFront ? front.remove() : back.remove();
        }
        return total;
    }
}
