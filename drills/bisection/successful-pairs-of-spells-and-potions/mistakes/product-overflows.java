// says = "Your counts are wrong for large strengths. Their product does not fit in 32 bits."
// block = "successful-pairs-of-spells-and-potions"
// args = '[100000], [100000], 10000000000'

class Solution {
    public int[] successfulPairs(int[] spells, int[] potions, long success) {
        Arrays.sort(potions);
        int[] counts = new int[spells.length];
        for (int i = 0; i < spells.length; i++) {
            int low = 0, high = potions.length;
            while (low < high) {
                int mid = low + (high - low) / 2;
                if (spells[i] * potions[mid] < success) low = mid + 1;
                else high = mid;
            }
            counts[i] = potions.length - low;
        }
        return counts;
    }
}
