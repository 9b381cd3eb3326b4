void dropSecond(struct ListNode* head) {
    struct ListNode* second = head->next;
    if (second) head->next = second->next;
    free(second);
}
