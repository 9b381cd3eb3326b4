package etude;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes what the code returned as JSON, whatever its type. etude does the comparing. */
final class Encoder {
    private static final int MOST_NODES = 1_000_000;
    private static final int MAX_DEPTH = 32;

    private final StringBuilder out;
    private final List<Object> originals;
    private final Cost cost;
    private Class<?> lastType;
    private NodeClass lastNodes;

    Encoder(StringBuilder out, List<Object> originals, Cost cost) {
        this.out = out;
        this.originals = originals;
        this.cost = cost;
    }

    void encode(String kind, Object value) throws IllegalAccessException {
        if (Character.isLowerCase(kind.charAt(0))) {
            plain(value, 0);
        } else if (kind.endsWith("[]")) {
            Iterable<?> items = itemsOf(value);
            if (items == null) {
                throw notANode(value, kind);
            }
            String itemKind = kind.substring(0, kind.length() - 2);
            out.append('[');
            for (Object item : items) {
                encode(itemKind, item);
                out.append(',');
            }
            close();
        } else if (kind.equals("Interval")) {
            plain(valuesOf(kind, value), 0);
        } else if (kind.equals("RandomListNode") || kind.equals("NextTreeNode") || kind.equals("QuadNode")) {
            out.append("{\"").append(kind).append("\":");
            plain(table(kind, value), 0);
            out.append('}');
        } else if (value == null) {
            out.append(kind.equals("NodeRef") ? "null" : "[]");
        } else {
            plain(flatten(kind, value), 0);
        }
    }

    private void plain(Object value, int depth) {
        if (value instanceof Double || value instanceof Float) {
            if (!Double.isFinite(((Number) value).doubleValue())) {
                throw new Fault("bad-value", value.toString());
            }
            out.append(value);
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append(Json.quote(value.toString()));
        } else if (value instanceof int[]) {
            out.append('[');
            for (int number : (int[]) value) {
                out.append(number).append(',');
            }
            close();
        } else {
            Iterable<?> items = itemsOf(value);
            if (items == null) {
                throw new Fault("bad-type", value.getClass().getSimpleName());
            }
            if (depth > MAX_DEPTH) {
                throw new Fault("contains-itself");
            }
            out.append('[');
            for (Object item : items) {
                plain(item, depth + 1);
                out.append(',');
            }
            close();
        }
    }

    /** Ends an array whose every item was followed by a comma. */
    private void close() {
        if (out.charAt(out.length() - 1) == ',') {
            out.setLength(out.length() - 1);
        }
        out.append(']');
    }

    /** Null for anything but an array or a collection. */
    private static Iterable<?> itemsOf(Object value) {
        if (value instanceof Iterable) {
            return (Iterable<?>) value;
        }
        if (value instanceof Object[]) {
            return Arrays.asList((Object[]) value);
        }
        if (value == null || !value.getClass().isArray()) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0, size = Array.getLength(value); index < size; index++) {
            items.add(Array.get(value, index));
        }
        return items;
    }

    private Object flatten(String kind, Object node) throws IllegalAccessException {
        switch (kind) {
            case "NodeRef":
                return reader(kind, node).valueOf(node);
            case "TreeNode":
                return levelOrder(node);
            case "GraphNode":
                return adjacency(node);
            default:
                return listValues(node);
        }
    }

    private NodeClass reader(String kind, Object node) {
        if (node != null && node.getClass() != lastType) {
            lastType = node.getClass();
            lastNodes = NodeClass.of(kind, lastType);
        }
        if (node == null || lastNodes == null) {
            throw notANode(node, kind);
        }
        return lastNodes;
    }

    private static Fault notANode(Object value, String kind) {
        String got = value == null ? "null" : value.getClass().getSimpleName();
        return new Fault("not-a-node", got, kind);
    }

    private List<Object> valuesOf(String kind, Object node) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        for (Field field : reader(kind, node).values) {
            values.add(field.get(node));
        }
        return values;
    }

    /** A row for each node that was given, and then for each other that can be reached. */
    private List<Object> table(String kind, Object start) throws IllegalAccessException {
        List<Object> nodes = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        for (Object node : originals) {
            numberOf(node, nodes, numbers);
        }
        Integer first = numberOf(start, nodes, numbers);
        List<Object> rows = new ArrayList<>();
        while (rows.size() < nodes.size()) {
            Object node = nodes.get(rows.size());
            List<Object> row = valuesOf(kind, node);
            for (Field link : reader(kind, node).links) {
                row.add(numberOf(link.get(node), nodes, numbers));
            }
            rows.add(row);
        }
        return Arrays.asList(first, rows);
    }

    private static Integer numberOf(Object node, List<Object> nodes, Map<Object, Integer> numbers) {
        if (node != null && numbers.putIfAbsent(node, nodes.size()) == null) {
            nodes.add(node);
        }
        return numbers.get(node);
    }

    private List<Object> listValues(Object node) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        // Brent's algorithm: a cycle returns to a node that was marked at a power of two.
        Object mark = null;
        while (node != null) {
            if (node == mark) {
                throw new Fault("list-cycle");
            }
            NodeClass nodes = reader("ListNode", node);
            values.add(nodes.valueOf(node));
            if (cost.measures) {
                cost.noteReturned(node, nodes.valueOf(node));
            }
            mark = Integer.bitCount(values.size()) == 1 ? node : mark;
            node = nodes.links[0].get(node);
        }
        return values;
    }

    private List<Object> levelOrder(Object root) throws IllegalAccessException {
        List<Object> queue = new ArrayList<>();
        queue.add(root);
        int length = 0;
        for (int index = 0; index < queue.size(); index++) {
            Object node = queue.get(index);
            if (node == null) {
                continue;
            }
            if (queue.size() > MOST_NODES) {
                throw new Fault("tree-cycle");
            }
            NodeClass nodes = reader("TreeNode", node);
            queue.add(nodes.links[0].get(node));
            queue.add(nodes.links[1].get(node));
            queue.set(index, nodes.valueOf(node));
            length = index + 1;
        }
        return queue.subList(0, length);
    }

    private List<Object> adjacency(Object start) throws IllegalAccessException {
        Set<Object> given = Collections.newSetFromMap(new IdentityHashMap<>());
        given.addAll(originals);
        List<Object> found = new ArrayList<>(List.of(start));
        Map<Object, Object> byValue = new HashMap<>();
        Map<Object, Object> lists = new HashMap<>();
        byValue.put(graphValue(start), start);
        for (int index = 0; index < found.size(); index++) {
            Object node = found.get(index);
            if (given.contains(node)) {
                throw new Fault("not-a-copy", String.valueOf(graphValue(node)));
            }
            Iterable<?> neighbours = itemsOf(reader("GraphNode", node).links[0].get(node));
            if (neighbours == null) {
                throw notANode(node, "GraphNode");
            }
            List<Object> values = new ArrayList<>();
            for (Object other : neighbours) {
                Object value = graphValue(other);
                Object known = byValue.putIfAbsent(value, other);
                if (known == null) {
                    found.add(other);
                } else if (known != other) {
                    throw new Fault("duplicate-node", String.valueOf(value));
                }
                values.add(value);
            }
            lists.put(graphValue(node), values);
        }
        List<Object> inOrder = new ArrayList<>();
        for (int value = 1; value <= found.size(); value++) {
            inOrder.add(lists.get(value));
        }
        if (byValue.get(1) != start || inOrder.contains(null)) {
            throw new Fault("misnumbered-graph");
        }
        return inOrder;
    }

    private Object graphValue(Object node) throws IllegalAccessException {
        return reader("GraphNode", node).valueOf(node);
    }
}
