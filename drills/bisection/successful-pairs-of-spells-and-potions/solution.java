class Solution {
    public int[] successfulPairs(int[] spells, int[] potions, long success) {
        Arrays.sort(potions);
        int[] counts = new int[spells.length];
        for (int i = 0; i < spells.length; i++) {
            int low = 0, high = potions.length;
            while (low < high) {
                int mid = low + (high - low) / 2;
                if ((long) spells[i] * potions[mid] < success) low = mid + 1;
                else high = mid;
            }
            counts[i] = potions.length - low;
        }
        return counts;
    }
}
