class Solution {
    public boolean isHappy(int n) {
        int slow = n, fast = step(n);
        while (fast != 1 && fast != slow) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return fast == 1;
    }

    private int step(int number) {
        int total = 0;
        for (; number > 0; number /= 10) total += (number % 10) * (number % 10);
        return total;
    }
}
