/* Makes random changes to two tables, and prints all that a solution can see of them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "uthash.h"

typedef struct {
    int key, value;
    char name[12];
    UT_hash_handle hh;
} Item;

static int by_value(const Item *a, const Item *b) { return a->value - b->value; }

static Item *new_item(int key) {
    Item *item = calloc(1, sizeof *item);
    if (!item) abort();
    item->key = key;
    item->value = rand() % 10;
    snprintf(item->name, sizeof item->name, "%d", key);
    return item;
}

static void show(Item *table) {
    Item *item, *next;
    printf("%u:", HASH_COUNT(table));
    HASH_ITER(hh, table, item, next) {
        const Item *before = item->hh.prev;
        printf(" %d<%d=%d", before ? before->key : -1, item->key, item->value);
    }
    puts("");
}

int main(void) {
    Item *numbers = NULL, *names = NULL, *found;
    for (int step = 1; step <= 20000; step++) {
        int key = rand() % (step < 10000 ? 3 : 500), action = rand() % 3;
        Item *number = new_item(key), *name = new_item(key);
        HASH_FIND_INT(numbers, &key, found);
        if (!found) {
            HASH_ADD_INT(numbers, key, number);
        } else if (action == 0) {
            HASH_REPLACE_INT(numbers, key, number, found);
        } else {
            HASH_DEL(numbers, found);
        }
        HASH_FIND_STR(names, name->name, found);
        if (found) {
            HASH_DELETE(hh, names, found);
        } else if (action == 0) {
            HASH_ADD_STR(names, name, name);
        } else {
            HASH_ADD_KEYPTR(hh, names, name->name, strlen(name->name), name);
        }
        if (step % 700 == 0) HASH_SORT(numbers, by_value);
        if (step % 4100 == 0) HASH_CLEAR(hh, names);
        if (step % 100 == 0) {
            show(numbers);
            show(names);
        }
    }
    return 0;
}
