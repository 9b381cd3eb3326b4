package etude;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.LinkedList;

/** A type of the signature, together with the Java type that the learner gave it. */
final class BoundType {
    /** As the signature has it, such as `int[]`. */
    final String kind;
    final Class<?> type;
    /** Of an array or a list. */
    final BoundType item;
    /** Of a linked list, a tree or a graph. */
    final NodeClass nodes;

    private BoundType(String kind, Class<?> type, BoundType item, NodeClass nodes) {
        this.kind = kind;
        this.type = type;
        this.item = item;
        this.nodes = nodes;
    }

    /** Null if the declared type cannot hold every value of this kind. */
    static BoundType of(String kind, Type declared) {
        Class<?> type = erase(declared);
        if (kind.endsWith("[]")) {
            Type itemType = itemType(declared, type);
            BoundType item = itemType == null ? null : of(kind.substring(0, kind.length() - 2), itemType);
            return item == null ? null : new BoundType(kind, type, item, null);
        }
        if (Character.isUpperCase(kind.charAt(0))) {
            NodeClass nodes = NodeClass.of(kind, type);
            return nodes == null ? null : new BoundType(kind, type, null, nodes);
        }
        return holds(type, kind) ? new BoundType(kind, type, null, null) : null;
    }

    /** As it is written in a stub. */
    @Override
    public String toString() {
        if (item == null) {
            return type.getSimpleName();
        }
        return type.isArray() ? item + "[]" : type.getSimpleName() + "<" + item + ">";
    }

    private static boolean holds(Class<?> type, String kind) {
        switch (kind) {
            case "int":
                return type == int.class || type.isAssignableFrom(Integer.class) || holds(type, "long") || holds(type, "double");
            case "long":
                return type == long.class || type.isAssignableFrom(Long.class);
            case "double":
                return type == double.class || type.isAssignableFrom(Double.class);
            case "bool":
                return type == boolean.class || type.isAssignableFrom(Boolean.class);
            case "char":
                return type == char.class || type.isAssignableFrom(Character.class) || type == String.class;
            default:
                return type.isAssignableFrom(String.class);
        }
    }

    private static Type itemType(Type declared, Class<?> type) {
        if (declared instanceof GenericArrayType) {
            return ((GenericArrayType) declared).getGenericComponentType();
        }
        if (!type.isAssignableFrom(ArrayList.class) && !type.isAssignableFrom(LinkedList.class)) {
            return type.getComponentType();
        }
        return declared instanceof ParameterizedType ? ((ParameterizedType) declared).getActualTypeArguments()[0] : Object.class;
    }

    private static Class<?> erase(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return erase(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erase(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erase(((WildcardType) type).getUpperBounds()[0]);
        }
        return erase(((TypeVariable<?>) type).getBounds()[0]);
    }
}
