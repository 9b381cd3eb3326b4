class Solution {
    public int keepOddDigits(int x) {
        long result = 0, place = 1;
        for (long rest = Math.abs((long) x); rest > 0; rest /= 10) {
            long digit = rest % 10;
            if (digit % 2 == 1) {
                result += digit * place;
                place *= 10;
            }
        }
        return (int) (x < 0 ? -result : result);
    }
}
