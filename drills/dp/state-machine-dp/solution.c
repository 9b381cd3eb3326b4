static int larger(int a, int b) {
    return a > b ? a : b;
}

int bestPay(int* payA, int payASize, int* payB, int payBSize, int fee) {
    int inA = 0, inB = 0;
    for (int day = 0; day < payASize; day++) {
        int nextA = larger(inA, inB - fee) + payA[day];
        int nextB = larger(inB, inA - fee) + payB[day];
        inA = nextA;
        inB = nextB;
    }
    return larger(inA, inB);
}
