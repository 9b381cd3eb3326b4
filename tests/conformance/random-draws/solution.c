typedef struct {
    int* values;
    int size;
} Solution;

Solution* solutionCreate(int* values, int valuesSize) {
    Solution* obj = malloc(sizeof(Solution));
    *obj = (Solution){values, valuesSize};
    srand(time(NULL));
    return obj;
}

int solutionPickValue(Solution* obj) { return obj->values[rand() % obj->size]; }

void solutionFree(Solution* obj) { free(obj); }
