class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int lo = 1, hi = 0;
        for (int pile : piles) hi = Math.max(hi, pile);
        while (lo <= hi) {
            int mid = lo + (hi - lo) / 2;
            int hours = 0;
            for (int pile : piles) hours += (pile + mid - 1) / mid;
            if (hours <= h) hi = mid - 1;
            else lo = mid + 1;
        }
        return lo;
    }
}
