// C has no hash map. LeetCode provides the macros of the uthash library.
typedef struct {
    int badge;  // the key
    int minute;  // the value, which a set does not use
    UT_hash_handle hh;  // uthash needs this field
} Entry;

int* visitTotals(int* badges, int badgesSize, int* returnSize) {
    Entry *entered = NULL, *seen = NULL;  // an empty map and an empty set
    Entry *pool = malloc(2 * badgesSize * sizeof *pool), *unused = pool;
    int* totals = calloc(2, sizeof *totals);
    for (int minute = 0; minute < badgesSize; minute++) {
        Entry* entry;
        HASH_FIND_INT(seen, &badges[minute], entry);  // NULL if not there
        if (!entry) {  // never add a key twice
            entry = unused++;
            entry->badge = badges[minute];
            HASH_ADD_INT(seen, badge, entry);  // add to the set
        }
        HASH_FIND_INT(entered, &badges[minute], entry);
        if (entry) {
            totals[0] += minute - entry->minute;  // get the value
            HASH_DEL(entered, entry);  // remove the key
        } else {
            entry = unused++;
            *entry = (Entry){.badge = badges[minute], .minute = minute};
            HASH_ADD_INT(entered, badge, entry);  // store a value
        }
    }
    totals[1] = HASH_COUNT(seen);
    HASH_CLEAR(hh, entered);
    HASH_CLEAR(hh, seen);
    free(pool);
    *returnSize = 2;
    return totals;
}
