// says = "Your score overflows. How large can the sum and the product be?"
// block = "maximum-subsequence-score"
// args = '[100000], [100000], 1'

class Solution {
    public long maxScore(int[] nums1, int[] nums2, int k) {
        int[][] pairs = new int[nums1.length][];
        for (int i = 0; i < nums1.length; i++) pairs[i] = new int[] {nums2[i], nums1[i]};
        Arrays.sort(pairs, (a, b) -> Integer.compare(b[0], a[0]));

        PriorityQueue<Integer> heap = new PriorityQueue<>();
        int total = 0;
        long best = 0;
        for (int[] pair : pairs) {
            int least = pair[0], value = pair[1];
            heap.add(value);
            total += value;
            if (heap.size() > k) total -= heap.remove();
            if (heap.size() == k) best = Math.max(best, total * least);
        }
        return best;
    }
}
