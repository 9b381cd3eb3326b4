class StockSpanner {
    struct Day {
        int price, span;
    };
    stack<Day> days;

public:
    int next(int price) {
        int span = 1;
        while (!days.empty() && days.top().price <= price) {
            span += days.top().span;
            days.pop();
        }
        days.push({price, span});
        return span;
    }
};
