int farthestReach(int* jumps, int jumpsSize) {
    int reach = 0;
    for (int i = 0; i < jumpsSize && i <= reach; i++) {
        if (i + jumps[i] > reach) reach = i + jumps[i];
    }
    return reach < jumpsSize ? reach : jumpsSize - 1;
}
