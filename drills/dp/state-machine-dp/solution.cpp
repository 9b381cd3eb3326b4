class Solution {
public:
    int bestPay(vector<int>& payA, vector<int>& payB, int fee) {
        int days = payA.size(), inA = 0, inB = 0;
        for (int day = 0; day < days; day++) {
            int nextA = max(inA, inB - fee) + payA[day];
            int nextB = max(inB, inA - fee) + payB[day];
            inA = nextA;
            inB = nextB;
        }
        return max(inA, inB);
    }
};
