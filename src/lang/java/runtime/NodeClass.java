package etude;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Makes and reads the nodes of one class, which may be the learner's own. */
final class NodeClass {
    final Field[] values;
    /** In the order of `linkNames`. */
    final Field[] links;

    private final Constructor<?> constructor;
    private Object[] arguments;

    private NodeClass(Class<?> type, Field[] values, Field[] links) {
        this.values = values;
        this.links = links;
        constructor = simplestConstructor(type);
    }

    /** Null if the class lacks the fields of this kind of node. */
    static NodeClass of(String kind, Class<?> type) {
        Field[] values = {field(type, "val", "value", "data")};
        if (kind.equals("Interval")) {
            values = new Field[] {field(type, "start"), field(type, "end")};
        } else if (kind.equals("QuadNode")) {
            values = new Field[] {values[0], field(type, "isLeaf")};
        }
        String[] names = linkNames(kind);
        Field[] links = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            links[index] = field(type, names[index]);
        }
        boolean whole = !Arrays.asList(values).contains(null) && !Arrays.asList(links).contains(null);
        return whole && !Modifier.isAbstract(type.getModifiers()) ? new NodeClass(type, values, links) : null;
    }

    private static String[] linkNames(String kind) {
        switch (kind) {
            case "TreeNode":
            case "NodeRef":
                return new String[] {"left", "right"};
            case "GraphNode":
                return new String[] {"neighbors"};
            case "RandomListNode":
                return new String[] {"next", "random"};
            case "NextTreeNode":
                return new String[] {"left", "right", "next"};
            case "QuadNode":
                return new String[] {"topLeft", "topRight", "bottomLeft", "bottomRight"};
            case "Interval":
                return new String[0];
            default:
                return new String[] {"next"};
        }
    }

    /** The class around an inner class, or null. */
    static Class<?> outerOf(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? type.getEnclosingClass() : null;
    }

    /** An instance made from zeros and nulls. */
    static Object defaultInstance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = simplestConstructor(type);
        return constructor.newInstance(defaultArguments(constructor));
    }

    Object make(int number) throws ReflectiveOperationException {
        arguments = arguments == null ? defaultArguments(constructor) : arguments;
        Object node = constructor.newInstance(arguments);
        values[0].set(node, number);
        return node;
    }

    Object valueOf(Object node) throws IllegalAccessException {
        return values[0].get(node);
    }

    private static Field field(Class<?> type, String... names) {
        // The JDK's own classes have such fields too, but reflection may not open them.
        for (Class<?> level = type; level != null && !level.getModule().isNamed(); level = level.getSuperclass()) {
            for (String name : names) {
                for (Field field : level.getDeclaredFields()) {
                    if (field.getName().equals(name)) {
                        field.setAccessible(true);
                        return field;
                    }
                }
            }
        }
        return null;
    }

    private static Constructor<?> simplestConstructor(Class<?> type) {
        Constructor<?> simplest = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (simplest == null || complexity(constructor) < complexity(simplest)) {
                simplest = constructor;
            }
        }
        simplest.setAccessible(true);
        return simplest;
    }

    /** A constructor that takes an array or a node may not expect null. */
    private static int complexity(Constructor<?> constructor) {
        int sum = 0;
        for (Class<?> param : constructor.getParameterTypes()) {
            sum += param.isPrimitive() ? 1 : param.isArray() ? 5 : 2;
        }
        return sum;
    }

    private static Object[] defaultArguments(Constructor<?> constructor) throws ReflectiveOperationException {
        Class<?>[] params = constructor.getParameterTypes();
        Object[] arguments = new Object[params.length];
        for (int index = 0; index < params.length; index++) {
            boolean isOuter = index == 0 && params[0] == outerOf(constructor.getDeclaringClass());
            arguments[index] = isOuter ? defaultInstance(params[0]) : Array.get(Array.newInstance(params[index], 1), 0);
        }
        return arguments;
    }
}
