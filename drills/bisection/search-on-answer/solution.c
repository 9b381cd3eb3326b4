int longestPiece(int* ropes, int ropesSize, int k) {
    int low = 0, high = 0;
    for (int i = 0; i < ropesSize; i++) {
        if (ropes[i] > high) high = ropes[i];
    }
    while (low < high) {
        int mid = low + (high - low + 1) / 2;
        long long pieces = 0;
        for (int i = 0; i < ropesSize; i++) pieces += ropes[i] / mid;
        if (pieces >= k) {
            low = mid;
        } else {
            high = mid - 1;
        }
    }
    return low;
}
