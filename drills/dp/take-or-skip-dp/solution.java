class Solution {
    public int countSeatings(boolean[] usable) {
        int take = 0, skip = 1;
        for (boolean isUsable : usable) {
            int either = take + skip;
            take = isUsable ? skip : 0;
            skip = either;
        }
        return take + skip;
    }
}
