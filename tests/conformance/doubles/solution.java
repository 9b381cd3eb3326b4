class Solution {
    public double[] scaleAll(double[] values, double factor) {
        return Arrays.stream(values).map(value -> value * factor).toArray();
    }
}
