typedef struct {
    int distance, node;
} Entry;

static void push(Entry* heap, int* size, Entry entry) {
    int i = (*size)++;
    for (; i > 0 && entry.distance < heap[(i - 1) / 2].distance; i = (i - 1) / 2) {
        heap[i] = heap[(i - 1) / 2];
    }
    heap[i] = entry;
}

static Entry pop(Entry* heap, int* size) {
    Entry top = heap[0], last = heap[--*size];
    int i = 0;
    for (int child = 1; child < *size; i = child, child = 2 * i + 1) {
        if (child + 1 < *size && heap[child + 1].distance < heap[child].distance) child++;
        if (last.distance <= heap[child].distance) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return top;
}

int* leastDistances(int** graph, int graphSize, int* graphColSize, int** weights, int weightsSize,
                    int* weightsColSize, int source, int* returnSize) {
    int* least = malloc(graphSize * sizeof *least);
    int edges = 0, size = 0;
    for (int node = 0; node < graphSize; node++) {
        least[node] = -1;
        edges += graphColSize[node];
    }
    Entry* heap = malloc((edges + 1) * sizeof *heap);
    push(heap, &size, (Entry){0, source});
    while (size > 0) {
        Entry nearest = pop(heap, &size);
        int node = nearest.node;
        if (least[node] != -1) continue;
        least[node] = nearest.distance;
        for (int i = 0; i < graphColSize[node]; i++) {
            int next = graph[node][i];
            if (least[next] == -1) push(heap, &size, (Entry){least[node] + weights[node][i], next});
        }
    }
    free(heap);
    *returnSize = graphSize;
    return least;
}
