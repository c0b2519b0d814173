package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases.Match;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds cues, and settles those whose meaning depends on where they stand. */
final class CueReader {
    private static final Pattern STILL_DOING =
            Pattern.compile("(?i)still (?:un[a-z]{3,15}|(?!using|running|working|living)[a-z]{2,15}ing)\\b");
    private static final Pattern PHRASE_START = Pattern.compile("(?:^[^\\p{L}\\d]*|(?:[:：,，;；—–|]|- )[^\\p{L}\\d]*)$");
    private static final Pattern BARRED = Pattern.compile(
            "(?i)\\b(?:ports?|ips?|domains?|permanently|are|be) (?:are )?blocked|blocked (?:from|for|in)\\b");
    private static final Pattern PHRASE_END = Pattern.compile("\\s?(?:$|[^\\p{L}\\d\\s])");
    private static final Pattern DATE_FOLLOWS =
            Pattern.compile("[\\s:：]{0,4}(?=.*\\d)[\\w 年月日,./:+-]{5,30}[^\\p{L}\\d]*$");
    private static final Pattern STEP = Pattern.compile(" ?(?:→|->)[^→>]{1,30}(?:→|->)");
    private static final Pattern DENIAL =
            Pattern.compile("(?i)(?:\\b(?:no|nothing|zero|without|no longer) |(?<![\\w.:/-])0 |[不无]|无需|不再|不用|没有)$");
    private static final int LOOK_BACK = 6;

    private CueReader() {}

    static List<Match<Cue>> in(String text) {
        return Vocabulary.CUES.in(text).stream().map(cue -> settled(cue, text)).toList();
    }

    private static Match<Cue> settled(Match<Cue> cue, String text) {
        Span span = cue.span();
        if (cue.labels().contains(Cue.STAMPING)
                && opensAField(span, text)
                && DATE_FOLLOWS.matcher(text).region(span.end(), text.length()).lookingAt()) {
            return new Match<>(span, Set.of(Cue.STAMP));
        }
        if (hasAnotherSense(span, text) || (cue.labels().contains(Cue.OPEN) && isDenied(span, text))) {
            return new Match<>(span, Set.of(Cue.NONE));
        }
        if (cue.labels().contains(Cue.SAME)
                && STILL_DOING.matcher(text).region(span.start(), text.length()).lookingAt()) {
            return new Match<>(span, Set.of(Cue.SAME, Cue.OPEN));
        }
        if (cue.labels().contains(Cue.CLOSING)
                && PHRASE_END.matcher(text).region(span.end(), text.length()).lookingAt()) {
            return new Match<>(span, Set.of(Cue.DONE));
        }
        if (cue.labels().contains(Cue.OPENING)
                && Character.isLetter(Scripts.at(text, span.end() + 1))
                && PHRASE_START
                        .matcher(text)
                        .region(Math.max(0, span.start() - LOOK_BACK), span.start())
                        .find()) {
            return new Match<>(span, Set.of(Cue.OPEN));
        }
        return cue;
    }

    /** "no blockers", "nothing pending", 无需等待 */
    private static boolean isDenied(Span span, String text) {
        return DENIAL.matcher(text)
                .region(Math.max(0, span.start() - "no longer ".length()), span.start())
                .useTransparentBounds(true)
                .find();
    }

    /** No word stands before it in its line, or since the last bar. */
    private static boolean opensAField(Span span, String text) {
        int bar = text.startsWith("|") ? -1 : text.lastIndexOf('|', span.start());
        return text.substring(bar + 1, span.start()).chars().noneMatch(Character::isLetter);
    }

    /** Ports are blocked, doors open, "queued → sent → paid" lists states, and "Complete the move" is an order. */
    private static boolean hasAnotherSense(Span span, String text) {
        return switch (Scripts.fold(span.of(text))) {
            case "blocked" -> BARRED.matcher(text).find();
            case "queued", "pending", "waiting" ->
                STEP.matcher(text).region(span.end(), text.length()).lookingAt();
            case "next" ->
                text.regionMatches(true, span.start() - "to the ".length(), "to the ", 0, "to the ".length());
            case "open", "closing" ->
                !PHRASE_END.matcher(text).region(span.end(), text.length()).lookingAt();
            case "complete" ->
                !PHRASE_END.matcher(text).region(span.end(), text.length()).lookingAt()
                        && PHRASE_START
                                .matcher(text)
                                .region(Math.max(0, span.start() - LOOK_BACK), span.start())
                                .find();
            default -> false;
        };
    }
}
