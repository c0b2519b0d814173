package ghostlight.drawing;

import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A store's words and times, made fit to show: on one line, of a bounded length, with secrets masked. */
public final class Words {
    private static final int LONGEST = 400;
    private static final Pattern BREAKS = Pattern.compile("[\\s\\p{Cc}\\u2028\\u2029]++");
    private static final Pattern TURNS = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern EMPHASIS = Pattern.compile("\\*\\*|`");
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]]++)]\\([^()]*+\\)");
    private static final Pattern CELL_BORDER = Pattern.compile(" ?(?<!\\\\)\\| ?");
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final DateTimeFormatter SECOND = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private Words() {}

    public static String line(String text) {
        return tidy(Secrets.mask(text));
    }

    /** For a row of a list: a line in which Markdown's links keep only their words, and a table's row loses its borders. */
    public static String brief(String text) {
        String line = tidy(LINK.matcher(Secrets.mask(text)).replaceAll("$1"));
        return line.startsWith("|")
                ? CELL_BORDER
                        .splitAsStream(line)
                        .filter(cell -> !cell.isEmpty())
                        .collect(Collectors.joining(" · "))
                : line;
    }

    /** A bare value may look harmless, so it is masked as if it followed its slot's name. */
    public static String value(Slot slot, String value) {
        return line(Masking.labelled(slot.name(), value));
    }

    /** Words about a slot, which may quote its values without the name that shows them to be secret. */
    public static String about(Slot slot, String text) {
        return tidy(Masking.about(slot, text));
    }

    /** In UTC, like every date in a finding. A bare date is stored as its midnight, and is shown bare. */
    public static String moment(Instant instant) {
        LocalDateTime time = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
        if (time.toLocalTime().toSecondOfDay() == 0) {
            return day(instant);
        }
        return (time.toLocalTime().toSecondOfDay() % 60 == 0 ? MINUTE : SECOND).format(time);
    }

    /** The last part of a path, as any system writes one. */
    public static String fileName(String path) {
        return line(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
    }

    /** A slot's name, after its scope where the store has scopes. */
    public static String name(Slot slot) {
        return (slot.scope().equals(Memory.DEFAULT_SCOPE) ? "" : line(slot.scope()) + " · ") + line(slot.name());
    }

    /** The scope and the headings that a memory stands under. */
    public static String subject(Memory memory) {
        Stream<String> scope = Stream.of(memory.scope()).filter(name -> !name.equals(Memory.DEFAULT_SCOPE));
        return Stream.concat(scope, memory.context().trail().stream())
                .map(Words::line)
                .collect(Collectors.joining(" › "));
    }

    public static String day(Instant instant) {
        return LocalDate.ofInstant(instant, ZoneOffset.UTC).toString();
    }

    /** Without the marks that would make the words after them, ours included, read backwards. */
    public static String unturned(String text) {
        return TURNS.matcher(text).replaceAll("");
    }

    private static String tidy(String text) {
        String start = text;
        if (text.length() > LONGEST) {
            int end = Character.isLowSurrogate(text.charAt(LONGEST)) ? LONGEST - 1 : LONGEST;
            start = text.substring(0, end) + Ruler.ELLIPSIS;
        }
        return BREAKS.matcher(EMPHASIS.matcher(unturned(start)).replaceAll(""))
                .replaceAll(" ")
                .strip();
    }
}
