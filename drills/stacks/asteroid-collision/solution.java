class Solution {
    public int[] asteroidCollision(int[] asteroids) {
        int[] survivors = new int[asteroids.length];
        int top = -1;
        for (int asteroid : asteroids) {
            while (top >= 0 && 0 < survivors[top] && survivors[top] < -asteroid) top--;
            if (asteroid > 0 || top < 0 || survivors[top] < 0) {
                survivors[++top] = asteroid;
            } else if (survivors[top] == -asteroid) {
                top--;
            }
        }
        return Arrays.copyOf(survivors, top + 1);
    }
}
