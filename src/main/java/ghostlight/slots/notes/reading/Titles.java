package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Shortens the headings and opening words that a slot is named by, so that its name is no sentence. */
public final class Titles {
    private static final String SEPARATOR = " · ";
    private static final Pattern SEPARATORS = Pattern.compile(SEPARATOR);
    private static final int LONGEST = 40;
    private static final int SHORT = 24;
    private static final int SHORT_CHINESE = 12;
    private static final Pattern NUMBERING = Pattern.compile("^(?:\\d{1,2}[.)、] ?(?!\\d)|x] )");
    private static final Pattern ASIDE = Pattern.compile("(?<=\\S{2})(?: [—–-] |——| ?[(（]|[，；]|; )");
    private static final Pattern LOOSE_END =
            Pattern.compile("(?i)(?:\\s+(?:the|an?|of|for|to|in|on|at|with|and|or|by)|[\\s,:：])+$");
    /** It leads into the lines below, or says when, and names nothing. */
    private static final Pattern NO_SUBJECT = Pattern.compile(
            "(?i).*\\b(?:when|that|if)|(?:(?:on|every|each) ?)(?:[a-z]*days?|morning|evening|night|week|month)?|每[天周月][早晚上下午]{0,2}|[\\d:.]+");

    private Titles() {}

    /** A name from its parts, the widest first. They may be joined already. */
    public static String of(String... parts) {
        List<String> all = Stream.of(parts)
                .flatMap(part -> SEPARATORS.splitAsStream(part))
                .map(Titles::brief)
                .filter(part -> !part.isEmpty())
                .distinct()
                .toList();
        List<String> naming =
                all.stream().filter(part -> !NO_SUBJECT.matcher(part).matches()).toList();
        return String.join(SEPARATOR, naming.isEmpty() ? all : naming);
    }

    private static String brief(String part) {
        String words = NUMBERING.matcher(part.strip()).replaceFirst("");
        if (words.indexOf('」') >= 0 && words.indexOf('「') < 0) {
            words = "「" + words;
        }
        Matcher aside = ASIDE.matcher(words);
        if (words.length() > (Scripts.hasHan(words) ? SHORT_CHINESE : SHORT) && aside.find()) {
            words = words.substring(0, aside.start());
        }
        int space = words.length() > LONGEST ? words.lastIndexOf(' ', LONGEST) : -1;
        return space > 0 ? LOOSE_END.matcher(words.substring(0, space)).replaceFirst("") : words;
    }
}
