package etude;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;

/** Lines from etude and lines back to it. */
final class Channel {
    private final BufferedReader requests;
    private final OutputStream replies;

    Channel(InputStream requests, OutputStream replies) {
        this.requests = new BufferedReader(new InputStreamReader(requests, UTF_8), 1 << 16);
        this.replies = replies;
    }

    static Channel open() throws IOException {
        return open("/dev/fd/3", "/dev/fd/4");
    }

    static Channel open(String requests, String replies) throws IOException {
        return new Channel(new FileInputStream(requests), new FileOutputStream(replies));
    }

    /** Null once etude has no more to ask. */
    String receive() throws IOException {
        return requests.readLine();
    }

    synchronized void send(String line) {
        try {
            replies.write(line.concat("\n").getBytes(UTF_8));
        } catch (IOException etudeIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }
}
