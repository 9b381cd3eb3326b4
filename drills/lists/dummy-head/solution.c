struct ListNode* unlinkValue(struct ListNode* head, int x) {
    struct ListNode dummy = {.next = head};
    struct ListNode* prev = &dummy;
    while (prev->next) {
        if (prev->next->val == x) {
            prev->next = prev->next->next;
        } else {
            prev = prev->next;
        }
    }
    return dummy.next;
}
