class Solution {
    public int bestPay(int[] payA, int[] payB, int fee) {
        int days = payA.length, inA = 0, inB = 0;
        for (int day = 0; day < days; day++) {
            int nextA = Math.max(inA, inB - fee) + payA[day];
            int nextB = Math.max(inB, inA - fee) + payB[day];
            inA = nextA;
            inB = nextB;
        }
        return Math.max(inA, inB);
    }
}
