class Solution {
    private final int[] totals;
    private final Random random = new Random();

    public Solution(int[] w) {
        totals = w.clone();
        for (int i = 1; i < totals.length; i++) totals[i] += totals[i - 1];
    }

    public int pickIndex() {
        int ticket = random.nextInt(totals[totals.length - 1]);
        int low = 0, high = totals.length - 1;
        while (low < high) {
            int mid = (low + high) / 2;
            if (totals[mid] > ticket) high = mid;
            else low = mid + 1;
        }
        return low;
    }
}
