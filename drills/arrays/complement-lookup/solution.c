typedef struct {
    int value;
    UT_hash_handle hh;
} Entry;

bool* complementSeen(int* nums, int numsSize, int target, int* returnSize) {
    bool* found = malloc(numsSize * sizeof *found);
    Entry *entries = malloc(numsSize * sizeof *entries), *seen = NULL, *match;
    for (int i = 0; i < numsSize; i++) {
        int wanted = target - nums[i];
        HASH_FIND_INT(seen, &wanted, match);
        found[i] = match != NULL;
        HASH_FIND_INT(seen, &nums[i], match);
        if (match) continue;
        entries[i].value = nums[i];
        HASH_ADD_INT(seen, value, &entries[i]);
    }
    HASH_CLEAR(hh, seen);
    free(entries);
    *returnSize = numsSize;
    return found;
}
