class Solution {
    public String largestNumber(int[] nums) {
        List<String> parts = new ArrayList<>();
        for (int num : nums) parts.add(String.valueOf(num));
        parts.sort((a, b) -> (b + a).compareTo(a + b));
        return parts.get(0).equals("0") ? "0" : String.join("", parts);
    }
}
