class Solution {
    public boolean canFillExactly(int[] sizes, int target) {
        Set<Integer> reachable = new HashSet<>();
        reachable.add(0);
        for (int total = 1; total <= target; total++) {
            int wanted = total;
            if (Arrays.stream(sizes).anyMatch(size -> reachable.contains(wanted - size))) {
                reachable.add(total);
            }
        }
        return reachable.contains(target);
    }
}
