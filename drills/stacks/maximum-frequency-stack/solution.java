class FreqStack {
    private final Map<Integer, Integer> counts = new HashMap<>();
    private final List<Deque<Integer>> stacks = new ArrayList<>();

    public void push(int val) {
        int count = counts.merge(val, 1, Integer::sum);
        if (count > stacks.size()) stacks.add(new ArrayDeque<>());
        stacks.get(count - 1).push(val);
    }

    public int pop() {
        int last = stacks.size() - 1;
        int val = stacks.get(last).pop();
        if (stacks.get(last).isEmpty()) stacks.remove(last);
        counts.merge(val, -1, Integer::sum);
        return val;
    }
}
