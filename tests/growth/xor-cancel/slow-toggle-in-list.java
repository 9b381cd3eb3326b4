// O(n²): adds and removes values in a list.
class Solution {
    public int oddOneOut(int[] nums) {
        List<Integer> unpaired = new ArrayList<>();
        for (int num : nums) {
            if (unpaired.contains(num)) {
                unpaired.remove(Integer.valueOf(num));
            } else {
                unpaired.add(num);
            }
        }
        return unpaired.get(0);
    }
}
