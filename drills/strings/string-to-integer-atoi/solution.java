class Solution {
    public int myAtoi(String s) {
        int n = s.length(), i = 0, sign = 1;
        while (i < n && s.charAt(i) == ' ') i++;
        if (i < n && (s.charAt(i) == '+' || s.charAt(i) == '-')) {
            sign = s.charAt(i) == '-' ? -1 : 1;
            i++;
        }
        long value = 0;
        while (i < n && Character.isDigit(s.charAt(i))) {
            value = Math.min(value * 10 + (s.charAt(i) - '0'), 1L << 31);
            i++;
        }
        return (int) Math.min(sign * value, Integer.MAX_VALUE);
    }
}
