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
    /** This is more than etude needs to see before it decides that the prints are endless. */
    private static final int PRINTS_KEPT = 64 << 10;
    /** Starts a line on standard error with the fault to report if the process ends there. */
    private static final String FAULT_PREFIX = "\netude-fault ";

    private final Map<String, Object> task;
    private final String mode;
    private final Channel channel;
    private final Trace trace;
    /** It is released to make room for the report when the heap is full. */
    private byte[] reserve;

    Harness(Map<String, Object> task, String mode, Channel channel) {
        this.task = task;
        this.mode = mode;
        this.channel = channel;
        trace = new Trace((String) task.get("path"), (String) task.get("source"));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean explains = args[1].equals("explain");
        boolean debugs = args[1].equals("debug");
        PrintStream stderr = System.err;
        LimitedOutput prints = new LimitedOutput(explains || debugs ? PRINTS_KEPT : 0);
        System.setOut(prints);
        System.setErr(prints);
        Channel channel = debugs ? Channel.open("case.json", "/dev/null") : Channel.open();
        Harness harness;
        try (InputStream file = new FileInputStream(args[1].equals("waiting") ? channel.receive() : args[0])) {
            harness = new Harness(Json.map(Json.parse(new String(file.readAllBytes(), UTF_8))), args[1], channel);
        }
        Thread worker = new Thread(null, harness, "solution", 64 << 20);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                if (worker.isAlive()) {
                    harness.haltWith(new Fault("exit", harness.trace.format(worker.getStackTrace())), stderr);
                }
            }
        });
        worker.start();
        if (explains) {
            harness.sampleStack(worker, stderr);
        }
    }

    @Override
    public void run() {
        try {
            channel.send("started");
            Solution solution = new Solution(task);
            channel.send("ready");
            for (String line; (line = channel.receive()) != null; ) {
                try {
                    reserve = reserve == null ? new byte[256 << 10] : reserve;
                    List<Object> args = Json.list(Json.parse(line));
                    Cost cost = new Cost(mode.equals("measure"));
                    String answer = solution.answer(args, mode, cost);
                    channel.send(cost.line().concat("answer ").concat(answer));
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
        Fault fault = error instanceof Fault ? (Fault) error : trace.faultOf(error);
        channel.send("fault ".concat(fault.toJson()));
    }

    /**
     * Reports where the code is, at growing intervals. If it were asked only at the limit, the JVM
     * might be too busy collecting garbage to reply.
     */
    private void sampleStack(Thread worker, PrintStream stderr) throws InterruptedException {
        for (long pause = 20; worker.isAlive(); pause += pause / 3) {
            worker.join(pause);
            try {
                String frames = trace.format(worker.getStackTrace());
                if (!frames.isEmpty()) {
                    report(new Fault("last-seen", frames), stderr);
                }
            } catch (OutOfMemoryError full) {
                // The worker is about to report the same.
            }
        }
    }

    private synchronized void haltWith(Fault fault, PrintStream stderr) {
        report(fault, stderr);
        Runtime.getRuntime().halt(1);
    }

    private synchronized void report(Fault fault, PrintStream stderr) {
        byte[] line = (FAULT_PREFIX + fault.toJson() + "\n").getBytes(UTF_8);
        stderr.write(line, 0, line.length);
        stderr.flush();
    }
}
