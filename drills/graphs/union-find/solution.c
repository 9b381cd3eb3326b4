typedef struct {
    int *parent, *size;
} UnionFind;

UnionFind* unionFindCreate(int n) {
    UnionFind* obj = malloc(sizeof *obj);
    obj->parent = malloc(n * sizeof(int));
    obj->size = malloc(n * sizeof(int));
    for (int item = 0; item < n; item++) {
        obj->parent[item] = item;
        obj->size[item] = 1;
    }
    return obj;
}

static int find(int* parent, int item) {
    while (parent[item] != item) {
        parent[item] = parent[parent[item]];
        item = parent[item];
    }
    return item;
}

bool unionFindUnite(UnionFind* obj, int a, int b) {
    a = find(obj->parent, a);
    b = find(obj->parent, b);
    if (a == b) return false;
    if (obj->size[a] < obj->size[b]) return unionFindUnite(obj, b, a);
    obj->parent[b] = a;
    obj->size[a] += obj->size[b];
    return true;
}

bool unionFindSame(UnionFind* obj, int a, int b) {
    return find(obj->parent, a) == find(obj->parent, b);
}

void unionFindFree(UnionFind* obj) {
    free(obj->parent);
    free(obj->size);
    free(obj);
}
