class Solution {
    public int mySqrt(int x) {
        return (int) Math.sqrt(x);
    }
}
