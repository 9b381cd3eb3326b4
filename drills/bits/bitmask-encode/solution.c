int* encodeKeys(char* held, int k, int* returnSize) {
    int mask = 0;
    for (char* key = held; *key; key++) mask |= 1 << (*key - 'a');
    int allKeys = (1 << k) - 1;
    int* answer = malloc(2 * sizeof *answer);
    answer[0] = mask;
    answer[1] = mask == allKeys;
    *returnSize = 2;
    return answer;
}
