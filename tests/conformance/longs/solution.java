class Solution {
    public long[] addToEach(long[] values, long step) {
        return Arrays.stream(values).map(value -> value + step).toArray();
    }
}
