// O(n·m): tries each speed from 1 upwards.
class Solution {
    public int minEatingSpeed(int[] piles, int h) {
        int speed = 1;
        while (hoursAt(piles, speed) > h) {
            speed++;
        }
        return speed;
    }

    private long hoursAt(int[] piles, int speed) {
        long hours = 0;
        for (int pile : piles) {
            hours += (pile - 1) / speed + 1;
        }
        return hours;
    }
}
