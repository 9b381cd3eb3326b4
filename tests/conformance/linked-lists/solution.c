struct ListNode* joinLists(struct ListNode* first, struct ListNode** others, int othersSize) {
    struct ListNode** end = &first;
    for (int i = 0; i < othersSize; i++) {
        while (*end) end = &(*end)->next;
        *end = others[i];
    }
    return first;
}
