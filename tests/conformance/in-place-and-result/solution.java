class Solution {
    public int swapAll(int[] left, int[] right) {
        int[] saved = left.clone();
        System.arraycopy(right, 0, left, 0, left.length);
        System.arraycopy(saved, 0, right, 0, left.length);
        return left.length;
    }
}
