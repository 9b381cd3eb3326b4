int lastCard(int n) {
    int queue[2 * n];  // room for every push
    int head = 0, tail = 0;  // the items are at head to tail - 1
    for (int card = 1; card <= n; card++) {
        queue[tail++] = card;  // push at the back
    }
    while (tail - head > 1) {  // size
        head++;  // pop from the front
        int card = queue[head++];  // pop, and keep the item
        queue[tail++] = card;
    }
    return queue[head];  // peek at the front
}
