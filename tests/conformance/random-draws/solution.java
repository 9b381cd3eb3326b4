class Solution {
    private final int[] values;

    public Solution(int[] values) {
        this.values = values;
    }

    public int pickValue() {
        return values[ThreadLocalRandom.current().nextInt(values.length)];
    }
}
