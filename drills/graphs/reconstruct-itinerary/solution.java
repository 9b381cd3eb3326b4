class Solution {
    public List<String> findItinerary(List<List<String>> tickets) {
        Map<String, PriorityQueue<String>> flights = new HashMap<>();
        for (List<String> ticket : tickets) {
            flights.computeIfAbsent(ticket.get(0), key -> new PriorityQueue<>()).add(ticket.get(1));
        }
        Deque<String> stack = new ArrayDeque<>(List.of("JFK"));
        List<String> trip = new ArrayList<>();
        while (!stack.isEmpty()) {
            PriorityQueue<String> left = flights.get(stack.peek());
            if (left != null && !left.isEmpty()) stack.push(left.poll());
            else trip.add(stack.pop());
        }
        Collections.reverse(trip);
        return trip;
    }
}
