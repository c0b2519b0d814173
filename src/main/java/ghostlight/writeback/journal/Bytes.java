package ghostlight.writeback.journal;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches in bytes of any encoding. */
final class Bytes {
    private Bytes() {}

    static boolean startsWith(byte[] bytes, byte[] start) {
        return bytes.length >= start.length && Arrays.equals(bytes, 0, start.length, start, 0, start.length);
    }

    static int count(byte[] bytes, byte[] wanted) {
        String all = characters(bytes);
        String part = characters(wanted);
        int count = 0;
        for (int at = all.indexOf(part); at >= 0 && !part.isEmpty(); at = all.indexOf(part, at + 1)) {
            count++;
        }
        return count;
    }

    /** Without blank ones. */
    static Stream<String> lines(byte[] bytes) {
        return characters(bytes).lines().map(String::trim).filter(line -> !line.isEmpty());
    }

    static Set<Integer> lineHashes(byte[] bytes) {
        return lines(bytes).map(String::hashCode).collect(Collectors.toSet());
    }

    static boolean hasEvery(byte[] bytes, Stream<String> lines) {
        String all = characters(bytes);
        Set<String> whole = lines(bytes).collect(Collectors.toSet());
        return lines.allMatch(line -> whole.contains(line) || all.contains(line));
    }

    /** In UTF-16 the line feed may have a zero byte after it. */
    static boolean endsLine(byte[] bytes) {
        String end = characters(Arrays.copyOfRange(bytes, Math.max(0, bytes.length - 2), bytes.length));
        return end.endsWith("\n") || end.equals("\n\0");
    }

    private static String characters(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
