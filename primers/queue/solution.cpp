class Solution {
public:
    int lastCard(int n) {
        queue<int> cards;  // deque<int> can push and pop at both ends
        for (int card = 1; card <= n; card++) {
            cards.push(card);  // push at the back
        }
        while (cards.size() > 1) {  // size
            cards.pop();  // pop from the front, which returns nothing
            int card = cards.front();  // so peek first if you need the item
            cards.pop();
            cards.push(card);
        }
        return cards.front();
    }
};
