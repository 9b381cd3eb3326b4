struct ListNode* replaceNext(struct ListNode* head, int target, int value) {
    struct ListNode* node = head;
    while (node && node->val != target) {  // NULL is the end of the list
        node = node->next;  // step to the next node
    }
    if (!node) return head;
    if (node->next) {
        node->next = node->next->next;  // remove the node after it
    }
    struct ListNode* fresh = malloc(sizeof *fresh);  // make a node
    fresh->val = value;
    fresh->next = node->next;  // insert: link it to the rest first,
    node->next = fresh;  // and then link to it
    return head;
}
