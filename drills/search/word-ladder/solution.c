enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS };

// A hash set of packed words, in which 0 marks a free slot.
typedef struct {
    uint64_t word;
    bool unseen;
} Slot;

// Five bits for each letter, with a as 1.
static uint64_t pack(const char* word) {
    uint64_t packed = 0;
    for (; *word; word++) packed = packed << 5 | (*word - 'a' + 1);
    return packed;
}

static Slot* find(Slot* table, uint64_t word) {
    size_t at = word * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS);
    while (table[at].word != 0 && table[at].word != word) at = (at + 1) % SLOTS;
    return &table[at];
}

int ladderLength(char* beginWord, char* endWord, char** wordList, int wordListSize) {
    Slot table[SLOTS] = {0};
    for (int i = 0; i < wordListSize; i++) {
        uint64_t word = pack(wordList[i]);
        *find(table, word) = (Slot){word, true};
    }

    uint64_t queue[wordListSize + 1], goal = pack(endWord);
    int bits = 5 * strlen(beginWord), head = 0, tail = 0;
    queue[tail++] = pack(beginWord);
    find(table, queue[0])->unseen = false;
    for (int length = 1; head < tail; length++) {
        for (int end = tail; head < end; head++) {
            if (queue[head] == goal) return length;
            for (int shift = 0; shift < bits; shift += 5) {
                uint64_t rest = queue[head] & ~(31ull << shift);
                for (uint64_t letter = 1; letter <= 26; letter++) {
                    Slot* next = find(table, rest | letter << shift);
                    if (!next->unseen) continue;
                    next->unseen = false;
                    queue[tail++] = next->word;
                }
            }
        }
    }
    return 0;
}
