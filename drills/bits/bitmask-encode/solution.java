class Solution {
    public int[] encodeKeys(String held, int k) {
        int mask = 0;
        for (char key : held.toCharArray()) mask |= 1 << (key - 'a');
        int allKeys = (1 << k) - 1;
        return new int[] {mask, mask == allKeys ? 1 : 0};
    }
}
