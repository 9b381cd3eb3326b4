enum { MOST_CALLS = 50000 };

typedef struct {
    int arrival, value;
} Entry;

typedef struct {
    Entry falling[MOST_CALLS];
    int head, tail, pushed, popped;
} MaxQueue;

MaxQueue* maxQueueCreate(void) {
    return calloc(1, sizeof(MaxQueue));
}

void maxQueuePush(MaxQueue* obj, int value) {
    while (obj->tail > obj->head && obj->falling[obj->tail - 1].value <= value) obj->tail--;
    obj->falling[obj->tail++] = (Entry){obj->pushed++, value};
}

void maxQueuePop(MaxQueue* obj) {
    if (obj->falling[obj->head].arrival == obj->popped) obj->head++;
    obj->popped++;
}

int maxQueuePeekMax(MaxQueue* obj) {
    return obj->falling[obj->head].value;
}

void maxQueueFree(MaxQueue* obj) {
    free(obj);
}
