typedef struct {
    char* label;
    int values[16];
    int count;
} RunningLog;

RunningLog* runningLogCreate(char* label, int first) {
    RunningLog* obj = malloc(sizeof *obj);
    *obj = (RunningLog){label, {first}, 1};
    return obj;
}

void runningLogAddAll(RunningLog* obj, int* values, int valuesSize) {
    for (int i = 0; i < valuesSize; i++) obj->values[obj->count++] = values[i];
}

double runningLogFindMean(RunningLog* obj) {
    double sum = 0;
    for (int i = 0; i < obj->count; i++) sum += obj->values[i];
    return sum / obj->count;
}

int* runningLogLastValues(RunningLog* obj, int count, int* retSize) {
    *retSize = count;
    return obj->values + obj->count - count;
}

bool runningLogHasLabel(RunningLog* obj, char* label) {
    return strcmp(label, obj->label) == 0;
}

void runningLogFree(RunningLog* obj) {
    free(obj);
}
