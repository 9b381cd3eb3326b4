class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int lo = 1;
        int hi = 1_000_000_000;
        while (lo < hi) {
            int speed = lo + (hi - lo) / 2;
            long hours = Arrays.stream(piles)
                .mapToLong(pile -> (pile + (long) speed - 1) / speed)
                .sum();
            if (hours <= h) {
                hi = speed;
            } else {
                lo = speed + 1;
            }
        }
        return lo;
    }
}
