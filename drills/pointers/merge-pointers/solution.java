class Solution {
    public int[] sharedValues(int[] first, int[] second) {
        int[] shared = new int[first.length];
        int i = 0, j = 0, count = 0;
        while (i < first.length && j < second.length) {
            if (first[i] < second[j]) {
                i++;
            } else if (first[i] > second[j]) {
                j++;
            } else {
                shared[count++] = first[i];
                i++;
                j++;
            }
        }
        return Arrays.copyOf(shared, count);
    }
}
