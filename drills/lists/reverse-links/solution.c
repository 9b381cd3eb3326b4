struct ListNode* reverseOnto(struct ListNode* source, struct ListNode* target) {
    while (source) {
        struct ListNode* rest = source->next;
        source->next = target;
        target = source;
        source = rest;
    }
    return target;
}
