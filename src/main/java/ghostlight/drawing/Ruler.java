package ghostlight.drawing;

import java.util.ArrayList;
import java.util.List;

/** Measures text, and cuts it to the room there is. */
@FunctionalInterface
public interface Ruler {
    String ELLIPSIS = "…";
    /** No line ends with one of these. */
    String OPENING = "“（《「";
    /** No line begins with one of these. */
    String CLOSING = "”）》」，。、；：！？";

    /** Errs on the wide side, for a picture that will be shown in fonts we cannot measure. */
    Ruler ESTIMATE = (codePoint, face) -> face.size() * ems(codePoint) * (face.bold() ? 1.1 : 1);

    double advance(int codePoint, Face face);

    default double width(String text, Face face) {
        return text.codePoints().mapToDouble(point -> advance(point, face)).sum();
    }

    /** The text, shortened if need be; empty if not even one character fits. */
    default String fit(String text, Face face, double room) {
        if (fitting(text, face, room) == text.length()) {
            return text;
        }
        int end = fitting(text, face, room - width(ELLIPSIS, face));
        return end == 0 ? "" : text.substring(0, end).stripTrailing() + ELLIPSIS;
    }

    /** Breaks at spaces, or anywhere in Chinese and in a word too long for a line. The last line is shortened. */
    default List<String> wrap(String text, Face face, double room, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (lines.size() < maxLines - 1) {
            int end = fitting(rest, face, room);
            if (end == rest.length() || end == 0) {
                break;
            }
            int space = lastBreak(rest, end);
            boolean inWord = !isWide(rest.codePointAt(end)) && !isWide(rest.codePointBefore(end));
            int cut = inWord && space > end / 3 ? space : end;
            while (cut > 1 && (CLOSING.indexOf(rest.charAt(cut)) >= 0 || OPENING.indexOf(rest.charAt(cut - 1)) >= 0)) {
                cut = rest.offsetByCodePoints(cut, -1);
            }
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).stripLeading();
        }
        lines.add(fit(rest, face, room));
        return lines;
    }

    /** The last space, or else the end of the last part of a path or a compound name. */
    private static int lastBreak(String text, int end) {
        int space = text.lastIndexOf(' ', end);
        return space > end / 3
                ? space
                : "/-_"
                                .chars()
                                .map(mark -> text.lastIndexOf(mark, end - 1))
                                .max()
                                .orElseThrow()
                        + 1;
    }

    private int fitting(String text, Face face, double room) {
        double used = 0;
        int end = 0;
        while (end < text.length()) {
            int point = text.codePointAt(end);
            used += advance(point, face);
            if (used > room + 0.001) {
                break;
            }
            end += Character.charCount(point);
        }
        return end;
    }

    private static double ems(int codePoint) {
        if (isWide(codePoint) || "mwMW@%…—→".indexOf(codePoint) >= 0) {
            return 1;
        }
        if (" iljtfr.,:;!|()·’-".indexOf(codePoint) >= 0) {
            return 0.36;
        }
        return Character.isUpperCase(codePoint) ? 0.74 : 0.62;
    }

    private static boolean isWide(int codePoint) {
        return codePoint >= 0x2E80;
    }
}
