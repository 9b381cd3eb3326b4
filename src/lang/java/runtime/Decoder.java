package etude;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Turns the JSON values of one call into arguments, and remembers the nodes that it made. */
final class Decoder {
    final List<Object> nodes = new ArrayList<>();
    private final Cost cost;
    private NodeClass maker;

    Decoder(Cost cost) {
        this.cost = cost;
    }

    Object decode(BoundType bound, Object value) throws ReflectiveOperationException {
        if (bound.item != null) {
            List<Object> items = Json.list(value);
            return bound.type.isArray() ? array(bound.item, items) : list(bound, items);
        }
        if (bound.nodes == null) {
            return scalar(bound, value);
        }
        maker = bound.nodes;
        if (bound.kind.equals("NodeRef")) {
            return find(((Number) value).longValue());
        }
        List<Object> items = Json.list(value);
        if (items.isEmpty()) {
            return null;
        }
        switch (bound.kind) {
            case "TreeNode":
            case "NextTreeNode":
                return tree(items);
            case "GraphNode":
                return graph(items);
            case "RandomListNode":
                return randomList(items);
            case "Interval":
                return interval(items);
            default:
                return linkedList(items);
        }
    }

    void closeCycle(int index) throws IllegalAccessException {
        if (index >= 0) {
            maker.links[0].set(nodes.get(nodes.size() - 1), nodes.get(index));
        }
    }

    private static Object scalar(BoundType bound, Object value) {
        Class<?> type = bound.type;
        if (!(value instanceof Number)) {
            boolean isLetter = type != String.class && bound.kind.equals("char");
            return isLetter ? (Object) ((String) value).charAt(0) : value;
        }
        if (type == double.class || type == Double.class || bound.kind.equals("double")) {
            return ((Number) value).doubleValue();
        }
        if (type == long.class || type == Long.class || bound.kind.equals("long")) {
            return value;
        }
        return ((Number) value).intValue();
    }

    private Object array(BoundType item, List<Object> values) throws ReflectiveOperationException {
        int size = values.size();
        // The commonest arrays skip reflection, which is slow for each item.
        if (item.type == int.class) {
            int[] numbers = new int[size];
            for (int index = 0; index < size; index++) {
                numbers[index] = ((Number) values.get(index)).intValue();
            }
            return numbers;
        }
        if (item.type == char.class) {
            char[] letters = new char[size];
            for (int index = 0; index < size; index++) {
                letters[index] = ((String) values.get(index)).charAt(0);
            }
            return letters;
        }
        Object array = Array.newInstance(item.type, size);
        for (int index = 0; index < size; index++) {
            Array.set(array, index, decode(item, values.get(index)));
        }
        return array;
    }

    private List<Object> list(BoundType bound, List<Object> values) throws ReflectiveOperationException {
        List<Object> list = bound.type.isAssignableFrom(ArrayList.class) ? new ArrayList<>(values.size()) : new LinkedList<>();
        for (Object value : values) {
            list.add(decode(bound.item, value));
        }
        return list;
    }

    private Object make(Object value) throws ReflectiveOperationException {
        Object node = maker.make(((Number) value).intValue());
        nodes.add(node);
        if (cost.measures) {
            cost.noteGiven(node, maker.valueOf(node));
        }
        return node;
    }

    private Object find(long value) throws IllegalAccessException {
        for (Object node : nodes) {
            if (((Number) maker.valueOf(node)).longValue() == value) {
                return node;
            }
        }
        return null;
    }

    private Object linkedList(List<Object> values) throws ReflectiveOperationException {
        Object head = make(values.get(0));
        Object tail = head;
        for (Object value : values.subList(1, values.size())) {
            Object next = make(value);
            maker.links[0].set(tail, next);
            tail = next;
        }
        return head;
    }

    private Object randomList(List<Object> pairs) throws ReflectiveOperationException {
        int start = nodes.size();
        List<Object> values = new ArrayList<>();
        for (Object pair : pairs) {
            values.add(Json.list(pair).get(0));
        }
        Object head = linkedList(values);
        for (int index = 0; index < pairs.size(); index++) {
            Number target = (Number) Json.list(pairs.get(index)).get(1);
            maker.links[1].set(nodes.get(start + index), target == null ? null : nodes.get(start + target.intValue()));
        }
        return head;
    }

    private Object interval(List<Object> ends) throws ReflectiveOperationException {
        Object interval = maker.make(((Number) ends.get(0)).intValue());
        maker.values[1].set(interval, ((Number) ends.get(1)).intValue());
        return interval;
    }

    private Object tree(List<Object> values) throws ReflectiveOperationException {
        int start = nodes.size();
        Object root = make(values.get(0));
        for (int index = 1; index < values.size(); index++) {
            if (values.get(index) != null) {
                Object parent = nodes.get(start + (index - 1) / 2);
                maker.links[(index - 1) % 2].set(parent, make(values.get(index)));
            }
        }
        return root;
    }

    private Object graph(List<Object> lists) throws ReflectiveOperationException {
        int start = nodes.size();
        for (int value = 1; value <= lists.size(); value++) {
            make(value);
        }
        for (int index = 0; index < lists.size(); index++) {
            List<Object> neighbours = new ArrayList<>();
            for (Object value : Json.list(lists.get(index))) {
                neighbours.add(nodes.get(start + ((Number) value).intValue() - 1));
            }
            maker.links[0].set(nodes.get(start + index), neighbours);
        }
        return nodes.get(start);
    }
}
