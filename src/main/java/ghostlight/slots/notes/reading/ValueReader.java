package ghostlight.slots.notes.reading;

import ghostlight.language.Clauses;
import ghostlight.language.DateMention;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a value ends, and what the words around it add to its key. */
final class ValueReader {
    private static final int MOST_WORDS = 5;
    private static final int MOST_HAN = 12;
    private static final int LONGEST = 120;

    private static final Pattern LEAD_IN = Pattern.compile(
            "(?:[\\s:=了]|(?:now|currently|still|again|back|the|an?|on|at|only)\\s|现在是|现在|目前|仍然是|仍是){0,12}");
    private static final Pattern END = Pattern.compile(
            "[,;(、]\\s|[(、]|\\s(?:for|because|since|as|after|with|and|or|but|in|on|at|now|today|instead|rather|so|due|from|until|by"
                    + "|when|if|unless|which|that|per the|via|again|anymore|any more|too|going|starting|effective|to|during|these|last|this|back|over|up|down)\\b"
                    + "|,|了|作为|来|进行|做|而不|替代|代替|取代|(?<![晚早])[上里中]?$|$|\\s[→✅⚠]|\\s->");
    private static final Pattern WITHIN_TIME = Pattern.compile("\\s(?:at|on|to)\\s(?=\\d|\\w{3,6}day)|,\\s(?=\\d)");
    private static final Pattern LIST =
            Pattern.compile("\\s?(?:、|,\\s?[^,\\s]{1,30}(?: [^,\\s]{1,30})?,|,\\s?\\S+\\s*$|(?:and|or)\\s\\S+\\s*$)");
    private static final Pattern PURPOSE = Pattern.compile(
            "\\s*(?:for|as|when|if|unless|during|作为|来|进行|做)\\s?(?!now|of\\b|good|security|the time)([^,;(]{2,30}?)\\s*(?:[,;(]|\\sinstead|\\sbecause|\\ssince|$)");
    private static final String QUOTES = "`\"'“”「」";

    /**
     * @param attribute the word that named the attribute beside the value, as in "port 8080"
     * @param purpose what it is for, as in "for linting"
     * @param listed the value is a list
     */
    record Found(Value value, String attribute, String purpose, boolean listed, int end) {}

    private final Wording wording;
    private final String folded;

    ValueReader(Wording wording) {
        this.wording = wording;
        folded = wording.folded();
    }

    /** The value that starts at {@code from}, or nothing if prose stands there. */
    Optional<Found> read(int from, int limit) {
        Matcher lead = LEAD_IN.matcher(folded).region(from, limit);
        int start = lead.lookingAt() && !folded.substring(lead.end(), limit).isBlank() ? lead.end() : from;
        int first = endOf(start, limit);
        boolean listed = LIST.matcher(folded).region(first, limit).lookingAt();
        int bracket = folded.indexOf('(', first);
        int end = !listed ? first : bracket < 0 ? limit : Math.min(limit, bracket);
        Span span = unquoted(Clauses.trimmed(folded, start, end));
        if (span.length() == 0 || isProse(span.of(folded))) {
            return Optional.empty();
        }
        Span attribute = attributeBeside(span);
        Span own = attribute.length() == 0
                ? span
                : attribute.start() == span.start()
                        ? Clauses.trimmed(folded, attribute.end(), span.end())
                        : Clauses.trimmed(folded, span.start(), attribute.start());
        if (unquoted(own).of(folded).indexOf('`') >= 0) {
            return Optional.empty();
        }
        Matcher purpose = PURPOSE.matcher(folded).region(end, limit);
        return Optional.of(new Found(
                Value.of(wording, unquoted(own)),
                attribute.of(wording.text()),
                purpose.lookingAt() ? wording.undated().substring(purpose.start(1), purpose.end(1)) : "",
                listed,
                end));
    }

    private int endOf(int start, int limit) {
        Matcher end = END.matcher(folded).region(start, limit);
        while (end.find()) {
            int at = end.start();
            boolean thousands = folded.startsWith(",", at)
                    && Character.isDigit(Scripts.at(folded, at - 1))
                    && Character.isDigit(Scripts.at(folded, at + 1));
            Span here = new Span(at, Math.min(at + 1, folded.length()));
            boolean inCue = wording.cues().stream()
                    .anyMatch(cue -> cue.span().start() < at + 1
                            && at < cue.span().end()
                            && cue.labels().contains(Cue.OPEN));
            if (at > start && !thousands && !inCue && !wording.isQuoted(here) && !continuesTime(start, at, limit)) {
                return beforeDate(start, at);
            }
        }
        return beforeDate(start, limit);
    }

    private boolean continuesTime(int start, int at, int limit) {
        return WITHIN_TIME.matcher(folded).region(at, limit).lookingAt()
                && Value.of(wording, new Span(start, at)).shape() == Value.Shape.TIME;
    }

    /** "kite-3 yesterday" is the value kite-3. */
    private int beforeDate(int start, int end) {
        return wording.dates().stream()
                .filter(date -> date.kind() != DateMention.Kind.WEEKDAY)
                .mapToInt(date -> date.span().start())
                .filter(at -> at > start + 1
                        && at < end
                        && Value.of(wording, new Span(start, at)).shape() != Value.Shape.TIME)
                .findFirst()
                .orElse(end);
    }

    private Span attributeBeside(Span span) {
        String words = span.of(folded);
        for (Phrases.Match<String> match : Vocabulary.ATTRIBUTES.in(words)) {
            Span at = match.span();
            boolean leads = at.start() == 0
                    && at.end() < words.length()
                    && (words.charAt(at.end()) == ' ' || Scripts.isHan(words.charAt(0)));
            boolean trails = at.end() == words.length()
                    && at.start() > 0
                    && (words.charAt(at.start() - 1) == ' ' || Scripts.isHan(words.charAt(at.start())));
            boolean numbered = words.chars().anyMatch(Character::isDigit);
            boolean unit = match.labels().contains("minimum") || match.labels().contains("limit");
            if (!unit && (leads || trails) && (numbered || match.labels().contains("branch"))) {
                return new Span(span.start() + at.start(), span.start() + at.end());
            }
        }
        return new Span(span.start(), span.start());
    }

    private Span unquoted(Span span) {
        String text = wording.text();
        int start = span.start();
        int end = span.end();
        while (start < end && isTrim(text.charAt(start))) {
            start++;
        }
        while (end > start && isTrim(text.charAt(end - 1))) {
            end--;
        }
        return end > start || span.length() > 2 ? new Span(start, end) : span;
    }

    private static boolean isTrim(char c) {
        int type = Character.getType(c);
        return c == ' '
                || QUOTES.indexOf(c) >= 0
                || type == Character.OTHER_SYMBOL
                || type == Character.SURROGATE
                || type == Character.NON_SPACING_MARK;
    }

    private static boolean isProse(String words) {
        return words.length() > LONGEST
                || Markup.tidy(words).chars().filter(c -> c == ' ').count() >= MOST_WORDS
                || words.chars().filter(c -> Scripts.isHan((char) c)).count() > MOST_HAN;
    }
}
