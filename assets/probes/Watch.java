package queensprobe;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

// The watchers of a Java program.
public class Watch {
    private static final int FROM = Integer.parseInt(System.getenv("QUEENS_FROM"));
    private static final int LONGEST = 128;
    private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);
    private static final StringBuffer LINE = new StringBuffer();

    public static boolean begin(int number) {
        int records = Probe.TRACE.position() / 3;
        LINE.setLength(0);
        if (records >= FROM) LINE.append('\u001e').append(records).append(' ').append(number);
        return records >= FROM;
    }

    public static void see(String name, Object value) {
        String text = shown(value, 0);
        LINE.append('\u001f').append(name).append(' ').append(text);
        if (!text.equals("?") || value.getClass().getClassLoader() == null) return;
        for (Field field : value.getClass().getDeclaredFields()) {
            try {
                field.setAccessible(true);
                text = shown(field.get(value), 0);
                LINE.append('\u001f').append(name).append('.').append(field.getName()).append(' ').append(text);
            } catch (ReflectiveOperationException | RuntimeException hidden) {
                continue;
            }
        }
    }

    public static void element(String array) {
        LINE.append("\u001f@").append(array);
    }

    public static void index(int index) {
        LINE.append(' ').append(index);
    }

    public static void end() {
        try {
            ERRORS.write(LINE.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static String shown(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Character || value instanceof CharSequence && value.toString().length() == 1) {
            char mark = value.toString().charAt(0);
            return mark <= ' ' || "[]{}?".indexOf(mark) >= 0 ? "\u2423" : String.valueOf(mark);
        }
        if (value instanceof Map.Entry) return value.toString().replace(" ", "");
        if (value instanceof Map) value = ((Map<?, ?>) value).entrySet();
        if (value instanceof CharSequence) value = value.toString().toCharArray();
        if (depth == 2 || !(value instanceof Collection || value.getClass().isArray())) return "?";
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        List<String> items = new ArrayList<>();
        for (int at = 0; at < Math.min(Array.getLength(array), LONGEST); at++) {
            items.add(shown(Array.get(array, at), depth + 1));
        }
        return String.format(value instanceof Set ? "{ %s }" : "[ %s ]", String.join(" ", items));
    }
}
