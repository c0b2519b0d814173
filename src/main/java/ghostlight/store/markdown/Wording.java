package ghostlight.store.markdown;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Span;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells a new text so that it stays one memory of the same form, and stays text. */
final class Wording {
    private static final Pattern BLOCK_START =
            Pattern.compile("#{1,6}+(?:\\s|$)|[-*+](?:\\s|$)|>|```|~~~|[-=*_|:\\s]++$");
    private static final Pattern NUMBERED = Pattern.compile("^(\\d{1,9})([.)](?:\\s|$))");
    private static final Pattern CLOSING_HASHES = Pattern.compile("(?<=^|\\s)(#++)$");

    private Wording() {}

    static String of(String newText, Entry entry, Lines lines) {
        String text = new Lines(newText).text().strip();
        String old = entry.words().of(lines.text());
        Block block = entry.block();
        String commentless = old.contains("<!--") ? text : escapeComments(text);
        return switch (block.form()) {
            case FIELD -> YamlScalar.write(Lines.oneLine(text), old);
            case CODE -> code(text, margin(lines, block.source().start()));
            case TABLE_ROW -> row(Lines.oneLine(commentless), old, entry);
            case HEADING ->
                heading(
                        Lines.oneLine(commentless),
                        block.source().start() == block.content().start());
            default -> prose(commentless, old, margin(lines, block.content().start()));
        };
    }

    static String newProse(String text, String margin) {
        return prose(escapeComments(text.strip()), "", margin);
    }

    static String newHeading(String text) {
        return heading(Lines.oneLine(escapeComments(text)), false);
    }

    private static String escapeComments(String text) {
        return text.replace("<!--", "\\<!--");
    }

    /** What a further line needs before it to stay in the same item or quote. */
    static String margin(Lines lines, int offset) {
        return lines.text().substring(lines.start(lines.number(offset)), offset).replaceAll("[^>\\t]", " ");
    }

    private static String heading(String text, boolean underlined) {
        return underlined ? escapeStart(text) : CLOSING_HASHES.matcher(text).replaceFirst("\\\\$1");
    }

    private static String code(String text, String margin) {
        List<String> lines = text.lines().toList();
        Stream<String> further =
                lines.stream().skip(1).map(line -> line.isEmpty() || line.startsWith(margin) ? line : margin + line);
        return Stream.concat(Stream.of(lines.get(0)), further).collect(Collectors.joining("\n"));
    }

    /** Lines that did not change stay as they are, and changed ones keep the margin they had. */
    private static String prose(String text, String old, String margin) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        Set<String> oldLines = old.lines().skip(1).collect(Collectors.toSet());
        Set<String> oldMargins = oldLines.stream()
                .map(line -> line.replaceFirst("(?s)[^>\\s].*", ""))
                .collect(Collectors.toSet());
        StringBuilder result = new StringBuilder(escapeStart(lines.get(0)));
        for (String line : lines.subList(1, lines.size())) {
            Optional<String> kept =
                    oldMargins.stream().filter(line::startsWith).max(Comparator.comparingInt(String::length));
            String words = line.substring(kept.orElse("").length()).stripLeading();
            result.append('\n').append(oldLines.contains(line) ? line : kept.orElse(margin) + escapeStart(words));
        }
        return result.toString();
    }

    private static String escapeStart(String line) {
        if (BLOCK_START.matcher(line).lookingAt() || Veil.isBareTags(line.strip())) {
            return "\\" + line;
        }
        return NUMBERED.matcher(line).replaceFirst("$1\\\\$2");
    }

    /** A row keeps its number of cells. Where there are too many, the bars among the changed words are text. */
    private static String row(String text, String old, Entry entry) {
        int width = Math.max(entry.block().columns().size(), Markup.cells(old).size());
        String row = Markup.cells(text).size() > width ? escapeChangedPart(text, old) : text;
        List<String> cells = new ArrayList<>(Markup.cells(row));
        if (cells.size() > width) {
            Place place = entry.memory().place();
            throw new GhostlightException(Message.of("store.tooManyCells", place.file(), place.line(), width));
        }
        if (cells.size() == Markup.cells(old).size() && row.startsWith("|") == old.startsWith("|")) {
            return row.startsWith("|") ? row : escapeStart(row);
        }
        cells.addAll(Collections.nCopies(width - cells.size(), ""));
        return "| " + String.join(" | ", cells) + " |";
    }

    private static String escapeChangedPart(String text, String old) {
        int shorter = Math.min(text.length(), old.length());
        int head = 0;
        while (head < shorter && text.charAt(head) == old.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && text.charAt(text.length() - 1 - tail) == old.charAt(old.length() - 1 - tail)) {
            tail++;
        }
        Span changed = new Span(head, text.length() - tail);
        return changed.replaceIn(text, Markup.escapeBorders(changed.of(text)));
    }
}
