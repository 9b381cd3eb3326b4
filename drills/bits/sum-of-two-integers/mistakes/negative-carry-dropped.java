// says = """Your loop stops as soon as the carry is negative, though there is still something to \
//   add."""
// block = "sum-of-two-integers"
// args = '1, -2'

class Solution {
    public int getSum(int a, int b) {
        while (b > 0) {
            int carry = (a & b) << 1;
            a ^= b;
            b = carry;
        }
        return a;
    }
}
