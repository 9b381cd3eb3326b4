package etude;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Passes on the first bytes that the code prints, and drops the rest before they are formatted. */
final class LimitedOutput extends PrintStream {
    private int bytesLeft;

    LimitedOutput(int bytesLeft) {
        super(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        this.bytesLeft = bytesLeft;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        if (bytesLeft > 0) {
            bytesLeft -= length;
            super.write(bytes, start, length);
        }
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public PrintStream format(String format, Object... args) {
        return bytesLeft > 0 ? super.format(format, args) : this;
    }

    @Override
    public PrintStream format(Locale locale, String format, Object... args) {
        return bytesLeft > 0 ? super.format(locale, format, args) : this;
    }

    /** Code that closes its own writer must still be able to print in the next case. */
    @Override public void close() {}

    @Override public void flush() {}

    @Override public void println() { if (bytesLeft > 0) super.println(); }

    @Override public void print(boolean value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(char value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(int value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(long value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(float value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(double value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(char[] value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(String value) { if (bytesLeft > 0) super.print(value); }
    @Override public void print(Object value) { if (bytesLeft > 0) super.print(value); }
    @Override public void println(boolean value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(char value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(int value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(long value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(float value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(double value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(char[] value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(String value) { if (bytesLeft > 0) super.println(value); }
    @Override public void println(Object value) { if (bytesLeft > 0) super.println(value); }
}
