package etude;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Map;

/** Answers cases with compiled classes. It starts at every check, so it uses no lambda or stream. */
final class Harness implements Runnable {
    /** Past the point at which etude takes prints for endless. */
    private static final int PRINTS_KEPT = 64 << 10;
    /** Starts a line on standard error that says where the code is. */
    private static final String SIGHTING = "\netude-sighting ";

    private final Map<String, Object> task;
    private final Channel channel;
    private final Trace trace;
    /** Given up to make room for the report when the heap is full. */
    private byte[] reserve;

    Harness(Map<String, Object> task, Channel channel) {
        this.task = task;
        this.channel = channel;
        trace = new Trace((String) task.get("path"), (String) task.get("source"));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean explains = args[1].equals("explain");
        PrintStream stderr = System.err;
        Prints prints = new Prints(explains ? PRINTS_KEPT : 0);
        System.setOut(prints);
        System.setErr(prints);
        Harness harness;
        try (InputStream file = new FileInputStream(args[0])) {
            harness = new Harness(Json.map(Json.parse(new String(file.readAllBytes(), UTF_8))), Channel.open());
        }
        Thread worker = new Thread(null, harness, "solution", 64 << 20);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (worker.isAlive()) {
                    String place = harness.trace.place(worker.getStackTrace());
                    harness.leave("The program exited instead of returning." + place, stderr);
                }
            }
        });
        worker.start();
        if (explains) {
            harness.follow(worker, stderr);
        }
    }

    @Override
    public void run() {
        try {
            Solution solution = new Solution(task);
            channel.send("ready");
            for (String line; (line = channel.receive()) != null; ) {
                try {
                    reserve = reserve == null ? new byte[256 << 10] : reserve;
                    List<Object> args = Json.list(Json.parse(line));
                    channel.send("answer ".concat(solution.answer(args)));
                } catch (Throwable error) {
                    fail(error);
                }
            }
        } catch (Throwable error) {
            fail(error);
        }
    }

    private void fail(Throwable error) {
        reserve = null;
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Refusal) {
            channel.send(((Refusal) error).word + " " + Json.quote(error.getMessage()));
        } else {
            channel.send((error instanceof OutOfMemoryError ? "memory " : "error ") + Json.quote(trace.of(error)));
        }
    }

    /**
     * Says ever less often where the code is. Asked only at the limit, the JVM might be too deep in
     * a garbage collection to reply.
     */
    private void follow(Thread worker, PrintStream stderr) throws InterruptedException {
        for (long pause = 20; worker.isAlive(); pause += pause / 3) {
            worker.join(pause);
            try {
                String place = trace.place(worker.getStackTrace());
                if (!place.isEmpty()) {
                    sight("It was last seen here:" + place, stderr);
                }
            } catch (OutOfMemoryError full) {
                // The worker is about to report the same.
            }
        }
    }

    private synchronized void leave(String message, PrintStream stderr) {
        sight(message, stderr);
        Runtime.getRuntime().halt(1);
    }

    private synchronized void sight(String message, PrintStream stderr) {
        byte[] line = (SIGHTING + Json.quote(message) + "\n").getBytes(UTF_8);
        stderr.write(line, 0, line.length);
        stderr.flush();
    }
}
