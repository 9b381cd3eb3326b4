class Solution {
    public int[] addInBase(int[] a, int[] b, int base) {
        int[] digits = new int[Math.max(a.length, b.length) + 1];
        int carry = 0, i = 0;
        for (; i < a.length || i < b.length || carry > 0; i++) {
            int total = carry;
            if (i < a.length) total += a[i];
            if (i < b.length) total += b[i];
            digits[i] = total % base;
            carry = total / base;
        }
        return Arrays.copyOf(digits, i);
    }
}
