class Solution {
    public List<List<Integer>> findDifference(int[] nums1, int[] nums2) {
        return List.of(onlyIn(nums1, nums2), onlyIn(nums2, nums1));
    }

    private List<Integer> onlyIn(int[] nums, int[] other) {
        Set<Integer> skip = new HashSet<>();
        for (int num : other) skip.add(num);
        List<Integer> values = new ArrayList<>();
        for (int num : nums) {
            if (skip.add(num)) values.add(num);
        }
        return values;
    }
}
