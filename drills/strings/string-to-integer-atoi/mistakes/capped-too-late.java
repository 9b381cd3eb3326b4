// says = "You bring the value into range only at the end, and by then it may have overflowed."
// block = "digit-loop"
// args = '"18446744073709551617"'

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
            value = value * 10 + (s.charAt(i) - '0');
            i++;
        }
        return (int) Math.max(Integer.MIN_VALUE, Math.min(sign * value, Integer.MAX_VALUE));
    }
}
