package etude;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** A method or constructor of the learner's that fits one in the signature. */
final class Call {
    private final Executable target;
    private final String returns;
    /** The class around an inner one, whose constructor takes an instance of it first. */
    private final Class<?> outer;
    private final List<BoundType> boundTypes = new ArrayList<>();
    private final List<Integer> changed = new ArrayList<>();
    /** The provided class that keeps the secret argument, if there is one. */
    private String keeper;
    private int score;

    private Call(Executable target, String returns) {
        this.target = target;
        this.returns = returns;
        outer = target instanceof Constructor ? NodeClass.outerOf(target.getDeclaringClass()) : null;
    }

    /** Of overloads that fit, the public one with LeetCode's own types. Null if none fits. */
    static Call best(List<Executable> overloads, List<Object> params, String returns) {
        Call best = null;
        for (Executable overload : overloads) {
            Call call = new Call(overload, returns);
            if (!overload.isSynthetic() && call.fits(params) && (best == null || call.score > best.score)) {
                overload.setAccessible(true);
                best = call;
            }
        }
        return best;
    }

    boolean isStatic() {
        return Modifier.isStatic(target.getModifiers());
    }

    Object[] decode(List<Object> args, Decoder decoder) throws ReflectiveOperationException {
        Object[] values = new Object[target.getParameterCount()];
        int next = 0;
        if (outer != null) {
            values[next++] = NodeClass.defaultInstance(outer);
        }
        for (int index = 0; index < boundTypes.size(); index++) {
            if (boundTypes.get(index) != null) {
                values[next++] = decoder.decode(boundTypes.get(index), args.get(index));
            } else if (keeper != null) {
                keepSecret(((Number) args.get(index)).intValue());
            } else {
                decoder.closeCycle(((Number) args.get(index)).intValue());
            }
        }
        return values;
    }

    Object invoke(Object instance, Object[] values, Cost cost) throws ReflectiveOperationException {
        cost.beginCall();
        Object result = target instanceof Method
                ? ((Method) target).invoke(instance, values)
                : ((Constructor<?>) target).newInstance(values);
        cost.endCall();
        return result;
    }

    /** Writes the result and then each changed argument: as an array, if there are several. */
    void answer(Object instance, List<Object> args, StringBuilder out, Cost cost)
            throws ReflectiveOperationException {
        Decoder decoder = new Decoder(cost);
        Object[] values = decode(args, decoder);
        Object result = invoke(instance, values, cost);
        Encoder encoder = new Encoder(out, decoder.nodes, cost);
        boolean hasResult = !returns.equals("void");
        int parts = changed.size() + (hasResult ? 1 : 0);
        out.append(parts == 0 ? "null" : parts == 1 ? "" : "[");
        if (hasResult) {
            encoder.encode(returns, result);
        }
        for (int part = 0; part < changed.size(); part++) {
            int index = changed.get(part);
            out.append(hasResult || part > 0 ? "," : "");
            encoder.encode(boundTypes.get(index).kind, values[index]);
        }
        out.append(parts > 1 ? "]" : "");
    }

    private void keepSecret(int value) throws ReflectiveOperationException {
        ClassLoader loader = target.getDeclaringClass().getClassLoader();
        Field secret = loader.loadClass("etude.provided.".concat(keeper)).getDeclaredField("secret");
        secret.setAccessible(true);
        secret.setInt(null, value);
    }

    private boolean fits(List<Object> params) {
        Type[] types = target.getGenericParameterTypes();
        // The generic types of an inner class's constructor may or may not start with the outer.
        int next = types.length - target.getParameterCount() + (outer == null ? 0 : 1);
        for (Object param : params) {
            String kind = (String) Json.map(param).get("type");
            keeper = (String) Json.map(param).get("keeper");
            if (keeper != null || kind.equals("CycleIndex")) {
                boundTypes.add(null);
                continue;
            }
            BoundType bound = next < types.length ? BoundType.of(kind, types[next++]) : null;
            if (bound == null) {
                return false;
            }
            if (Json.map(param).get("in_place").equals(true)) {
                changed.add(boundTypes.size());
            }
            boundTypes.add(bound);
            score += bound.toString().equals(Json.map(param).get("declared")) ? 1 : 0;
        }
        int modifiers = target.getModifiers();
        score += Modifier.isPublic(modifiers) ? 200 : Modifier.isPrivate(modifiers) ? 0 : 100;
        return next == types.length;
    }
}
