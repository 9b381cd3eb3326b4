struct ListNode* reverseOnto(struct ListNode* source, struct ListNode* target) {
    for (; source; source = source->next) {
        struct ListNode* node = malloc(sizeof *node);
        *node = (struct ListNode){source->val, target};
        target = node;
    }
    return target;
}
