class Solution {
    public long differenceOf(int a, int b) {
        return (long) a - b;
    }
}
