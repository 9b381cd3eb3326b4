package etude;

import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.Map;

/** What the calls of a solution take in one case. */
final class Cost {
    /** Only a field keeps an allocation from being optimised away. */
    static byte[] garbage;

    private static final Method WARM_UP = warmUpMethod();

    final boolean measures;
    private final Map<Object, Object> givenValues;
    private long nanoseconds;
    private long start;
    private long bytes;
    private long bytesBefore;
    private long newNodes;

    Cost(boolean measures) {
        this.measures = measures;
        givenValues = measures ? new IdentityHashMap<>() : null;
    }

    void beginCall() throws ReflectiveOperationException {
        if (nanoseconds == 0) {
            // Decoding has pushed the code of reflection out of the caches, and loading it again takes
            // longer than a binary search.
            WARM_UP.invoke(null, 0);
        }
        if (measures) {
            bytesBefore = promotedBytes();
        }
        start = System.nanoTime();
    }

    void endCall() {
        nanoseconds += System.nanoTime() - start;
        if (measures) {
            bytes = Math.max(bytes, promotedBytes() - bytesBefore);
        }
    }

    void noteGiven(Object node, Object value) {
        givenValues.put(node, value);
    }

    void noteReturned(Object node, Object value) {
        newNodes += value.equals(givenValues.get(node)) ? 0 : 1;
    }

    String line() {
        return "cost " + nanoseconds + " " + bytes + " " + newNodes + "\n";
    }

    static long warmUp(int offset) {
        return System.nanoTime() + offset;
    }

    private static Method warmUpMethod() {
        try {
            return Cost.class.getDeclaredMethod("warmUp", int.class);
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /**
     * Fills the young generation, which is kept tiny, until it is collected. What is then in use is
     * large, or has outlived a collection. Short-lived garbage, such as a boxed number, is gone.
     */
    private static long promotedBytes() {
        Runtime runtime = Runtime.getRuntime();
        for (long before = Long.MAX_VALUE, free; (free = runtime.freeMemory()) <= before; before = free) {
            garbage = new byte[4096];
        }
        return runtime.totalMemory() - runtime.freeMemory();
    }
}
