
// The probes of a Java program. A record is three ints: site, frame, value.
// They go straight into the file's pages, so that a crash or a kill loses none.
class QueensProbe {
    private static final int PRINTED = 1;
    private static final java.nio.channels.FileChannel OUTPUT =
        new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel();
    private static final java.nio.IntBuffer TRACE = open();
    private static int frames, lastFrame;

    private static java.nio.IntBuffer open() {
        try (java.io.RandomAccessFile file = new java.io.RandomAccessFile("trace.bin", "rw")) {
            return file.getChannel().map(java.nio.channels.FileChannel.MapMode.READ_WRITE, 0, file.length())
                .order(java.nio.ByteOrder.nativeOrder()).asIntBuffer();
        } catch (java.io.IOException error) {
            return java.nio.IntBuffer.allocate(0);
        }
    }

    private static int printed() {
        try {
            return (int) OUTPUT.position();
        } catch (java.io.IOException error) {
            return 0;
        }
    }

    static synchronized void note(int frame, int site, int value) {
        if (TRACE.hasRemaining() && frame != lastFrame) TRACE.put(new int[] {PRINTED, frame, printed()});
        if (TRACE.hasRemaining()) TRACE.put(new int[] {site, frame, value});
        lastFrame = frame;
    }

    static synchronized int enter(int site, int depth) {
        note(++frames, site, depth);
        return frames;
    }
}
