package etude;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the learner's class and methods, and calls them as the kind of signature asks. */
final class Solution extends ClassLoader {
    private final Map<String, Object> classes;
    private final List<Object> functions;
    private final String kind;
    private final Map<String, Call> calls = new HashMap<>();
    /** Null where every method is static and no constructor fits. */
    private Call constructor;

    Solution(Map<String, Object> task) throws ClassNotFoundException {
        // With no parent but the platform's, a class of the learner's may have any name.
        super(ClassLoader.getPlatformClassLoader());
        classes = Json.map(task.get("classes"));
        functions = Json.list(task.get("functions"));
        kind = (String) task.get("kind");
        for (String name : candidates((String) task.get("class"))) {
            if (bind(loadClass(name), Json.list(task.get("constructor")))) {
                Class.forName(name, true, this);
                return;
            }
        }
        throw new Fault("missing");
    }

    /** The answer to one case, as JSON. */
    String answer(List<Object> args, String mode, Cost cost) throws ReflectiveOperationException {
        StringBuilder out = new StringBuilder();
        if (kind.equals("class")) {
            List<Object> names = Json.list(args.get(0));
            List<Object> lists = Json.list(args.get(1));
            Object instance = construct(Json.list(lists.get(0)), cost);
            out.append("[null");
            for (int index = 1; index < names.size(); index++) {
                calls.get(names.get(index)).answer(instance, Json.list(lists.get(index)), out.append(','), cost);
            }
            return out.append(']').toString();
        }
        String name = nameOf(functions.get(0));
        if (kind.equals("roundtrip")) {
            String text = mode.equals("decode") ? fromCodeUnits(args.get(0)) : encode(name, args, cost);
            if (mode.equals("encode")) {
                return text == null ? "null" : toCodeUnits(text);
            }
            name = nameOf(functions.get(1));
            args = Collections.singletonList(text);
        }
        calls.get(name).answer(construct(List.of(), cost), args, out, cost);
        return out.toString();
    }

    private String encode(String name, List<Object> args, Cost cost) throws ReflectiveOperationException {
        Call encode = calls.get(name);
        Object text = encode.invoke(construct(List.of(), cost), encode.decode(args, new Decoder(cost)), cost);
        if (text == null) {
            // LeetCode hands on the null that some write for an empty tree.
            if (List.of().equals(args.get(0))) {
                return null;
            }
            throw new Fault("not-a-string", name);
        }
        if (!(text instanceof String)) {
            throw new Fault("not-a-string", name, text.getClass().getSimpleName());
        }
        return (String) text;
    }

    /** As numbers, since UTF-8 would lose a lone surrogate. */
    private static String toCodeUnits(String text) {
        int[] units = new int[text.length()];
        for (int index = 0; index < units.length; index++) {
            units[index] = text.charAt(index);
        }
        return Arrays.toString(units).replace(" ", "");
    }

    private static String fromCodeUnits(Object units) {
        if (units == null) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (Object unit : Json.list(units)) {
            text.append((char) ((Number) unit).intValue());
        }
        return text.toString();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            byte[] code = Base64.getDecoder().decode((String) classes.get(name));
            return defineClass(name, code, 0, code.length);
        }
    }

    /** The class of the wanted name, even if nested; failing that, the top-level ones. */
    private List<String> candidates(String wanted) {
        List<String> named = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (String name : classes.keySet()) {
            if (name.equals(wanted) || name.endsWith("$" + wanted)) {
                named.add(name.equals(wanted) ? 0 : named.size(), name);
            } else if (name.indexOf('$') < 0 && name.indexOf('.') < 0) {
                others.add(name.equals("Solution") ? 0 : others.size(), name);
            }
        }
        // Beside a class of the right name, another with a method that fits is only a helper.
        return named.isEmpty() ? others : named;
    }

    private boolean bind(Class<?> owner, List<Object> constructorParams) {
        List<Executable> methods = new ArrayList<>();
        for (Class<?> level = owner; level != null && level.getClassLoader() == this; level = level.getSuperclass()) {
            methods.addAll(Arrays.asList(level.getDeclaredMethods()));
        }
        boolean needsInstance = kind.equals("class");
        for (Object each : functions) {
            Map<String, Object> function = Json.map(each);
            List<Executable> named = new ArrayList<>();
            for (Executable method : methods) {
                boolean answers = ((Method) method).getReturnType() != void.class || function.get("returns").equals("void");
                if (answers && Json.list(function.get("names")).contains(method.getName())) {
                    named.add(method);
                }
            }
            Call call = Call.best(named, Json.list(function.get("params")), (String) function.get("returns"));
            if (call == null) {
                return false;
            }
            calls.put(nameOf(function), call);
            needsInstance |= !call.isStatic();
        }
        List<Executable> constructors = Arrays.asList(owner.getDeclaredConstructors());
        constructor = Modifier.isAbstract(owner.getModifiers()) ? null : Call.best(constructors, constructorParams, "void");
        return constructor != null || !needsInstance;
    }

    private Object construct(List<Object> args, Cost cost) throws ReflectiveOperationException {
        // Beside a quick function, the time to make its instance would be noise.
        Cost counted = kind.equals("class") ? cost : new Cost(false);
        return constructor == null ? null : constructor.invoke(null, constructor.decode(args, new Decoder(cost)), counted);
    }

    private static String nameOf(Object function) {
        return (String) Json.list(Json.map(function).get("names")).get(0);
    }
}
