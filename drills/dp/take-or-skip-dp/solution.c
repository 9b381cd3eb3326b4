int countSeatings(bool* usable, int usableSize) {
    int take = 0, skip = 1;
    for (int i = 0; i < usableSize; i++) {
        int either = take + skip;
        take = usable[i] ? skip : 0;
        skip = either;
    }
    return take + skip;
}
