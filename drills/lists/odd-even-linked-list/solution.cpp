class Solution {
public:
    ListNode* oddEvenList(ListNode* head) {
        ListNode odds, evens;
        ListNode *oddTail = &odds, *evenTail = &evens;
        for (bool isOdd = true; head; head = head->next, isOdd = !isOdd) {
            ListNode*& tail = isOdd ? oddTail : evenTail;
            tail->next = head;
            tail = head;
        }
        evenTail->next = nullptr;
        oddTail->next = evens.next;
        return odds.next;
    }
};
