class Solution {
    public List<List<Integer>> kSmallestPairs(int[] nums1, int[] nums2, int k) {
        Comparator<int[]> bySum = Comparator.comparingInt(at -> nums1[at[0]] + nums2[at[1]]);
        PriorityQueue<int[]> heap = new PriorityQueue<>(bySum);
        for (int i = 0; i < Math.min(nums1.length, k); i++) heap.add(new int[] {i, 0});

        List<List<Integer>> pairs = new ArrayList<>();
        while (pairs.size() < k) {
            int[] at = heap.remove();
            int i = at[0], j = at[1];
            pairs.add(List.of(nums1[i], nums2[j]));
            if (j + 1 < nums2.length) heap.add(new int[] {i, j + 1});
        }
        return pairs;
    }
}
