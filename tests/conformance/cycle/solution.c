bool hasCycle(struct ListNode* head) {
    for (struct ListNode* fast = head; fast && fast->next;) {
        head = head->next;
        fast = fast->next->next;
        if (head == fast) return true;
    }
    return false;
}
