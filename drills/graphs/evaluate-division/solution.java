class Solution {
    public double[] calcEquation(
            List<List<String>> equations, double[] values, List<List<String>> queries) {
        Map<String, Map<String, Double>> graph = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            String a = equations.get(i).get(0), b = equations.get(i).get(1);
            graph.computeIfAbsent(a, name -> new HashMap<>()).put(b, values[i]);
            graph.computeIfAbsent(b, name -> new HashMap<>()).put(a, 1 / values[i]);
        }
        double[] answers = new double[queries.size()];
        for (int i = 0; i < answers.length; i++) {
            answers[i] = divide(graph, queries.get(i).get(0), queries.get(i).get(1));
        }
        return answers;
    }

    private double divide(Map<String, Map<String, Double>> graph, String start, String goal) {
        if (!graph.containsKey(start) || !graph.containsKey(goal)) return -1.0;
        Map<String, Double> products = new HashMap<>(Map.of(start, 1.0));
        Deque<String> stack = new ArrayDeque<>(List.of(start));
        while (!stack.isEmpty()) {
            String name = stack.pop();
            double product = products.get(name);
            if (name.equals(goal)) return product;
            for (Map.Entry<String, Double> edge : graph.get(name).entrySet()) {
                if (products.containsKey(edge.getKey())) continue;
                products.put(edge.getKey(), product * edge.getValue());
                stack.push(edge.getKey());
            }
        }
        return -1.0;
    }
}
