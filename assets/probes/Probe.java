package queensprobe;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;

// The probes of a Java program. A record is three ints: site, frame, value.
// They go straight into the file's pages, so that a crash or a kill loses none.
public class Probe {
    private static final int PRINTED = 1;
    private static final FileChannel OUTPUT = new FileOutputStream(FileDescriptor.out).getChannel();
    private static final boolean ENDS_WHEN_FULL = System.getenv("QUEENS_CUT") != null;
    private static final int EDIT = Integer.parseInt(System.getenv().getOrDefault("QUEENS_EDIT", "0"));
    static final IntBuffer TRACE = open();
    private static int frames, lastFrame;

    private static IntBuffer open() {
        try (RandomAccessFile file = new RandomAccessFile(System.getenv("QUEENS_TRACE"), "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                .order(ByteOrder.nativeOrder()).asIntBuffer();
        } catch (IOException error) {
            return IntBuffer.allocate(0);
        }
    }

    private static int printed() {
        try {
            return (int) OUTPUT.position();
        } catch (IOException error) {
            return 0;
        }
    }

    private static void put(int site, int frame, int value) {
        if (TRACE.hasRemaining()) TRACE.put(new int[] {site, frame, value});
        if (ENDS_WHEN_FULL && !TRACE.hasRemaining()) Runtime.getRuntime().halt(0);
    }

    public static synchronized void note(int frame, int site, int value) {
        if (!TRACE.hasRemaining()) return;
        if (frame != lastFrame) put(PRINTED, frame, printed());
        put(site, frame, value);
        lastFrame = frame;
    }

    public static synchronized int enter(int site, int depth) {
        note(++frames, site, depth);
        return frames;
    }

    // In a search with no calls, each row stands for a frame.
    public static int tested(int site, int depth, int choice, int answer) {
        note(depth + 2, site, depth);
        note(depth + 2, site + 1, choice);
        note(depth + 2, answer != 0 ? site + 2 : site + 3, 0);
        return answer;
    }

    public static boolean tested(int site, int depth, int choice, boolean answer) {
        return tested(site, depth, choice, answer ? 1 : 0) != 0;
    }

    // Which of the edits that were built together is to be run.
    public static int edit() {
        return EDIT;
    }
}
