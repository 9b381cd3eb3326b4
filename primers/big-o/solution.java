class Solution {
    public int[] countSteps(int n) {
        // O(1): the same work for any n
        int halvings = 0, items = 0, pairs = 0;
        // O(log n): the size halves each time
        for (int size = n; size > 1; size /= 2) halvings++;
        // O(n): one loop
        for (int i = 0; i < n; i++) items++;
        // O(n²): a loop inside a loop
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) pairs++;
        }
        return new int[] {halvings, items, pairs};
    }
}
