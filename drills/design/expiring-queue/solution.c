enum { MAX_CALLS = 20000 };

typedef struct {
    int span, total, front, back;
    int times[MAX_CALLS], values[MAX_CALLS];
} RecentSum;

RecentSum* recentSumCreate(int span) {
    RecentSum* obj = calloc(1, sizeof *obj);
    obj->span = span;
    return obj;
}

int recentSumAdd(RecentSum* obj, int time, int value) {
    obj->times[obj->back] = time;
    obj->values[obj->back++] = value;
    obj->total += value;
    while (obj->times[obj->front] <= time - obj->span) obj->total -= obj->values[obj->front++];
    return obj->total;
}

void recentSumFree(RecentSum* obj) {
    free(obj);
}
