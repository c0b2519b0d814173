package ghostlight.queries;

import ghostlight.language.DateMention;
import ghostlight.language.Dates;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a slot's value looks like, by which a new value can be told from the words around it. */
enum ValueShape {
    DATE(""),
    /** 9090, £23, 198元, 10:30, 3.12 */
    NUMBER(
            "[$£€¥v]?\\d[\\d.,:-]{0,20}(?<![.,:-])(?: ?(?:[ap]m|[kmgt]b|kg|%|元|块))?(?![\\p{L}&&[^\\p{IsHan}]])(?! \\p{Lu})"),
    /** 7 Canal Wharf */
    STREET("\\d{1,5}+\\w?(?: \\p{Lu}[\\p{L}'-]{1,20}+){1,3}"),
    /** kite-3, ana@example.org */
    IDENTIFIER("[a-zA-Z][\\w@./-]{1,80}(?<![./-])"),
    NAME("(?:(?:Dr|Mr|Mrs|Ms|St)\\. )?\\p{Lu}[\\p{L}\\d'+#-]{1,30}+(?: \\p{Lu}[\\p{L}\\d'-]{1,30}+){0,3}"),
    /** Anything else: it ends only where its clause does. */
    WORDS("[\\p{L}\\d][\\p{L}\\d -]{1,40}+");

    private static final int MAX_WORDS = 4;
    private static final Pattern IDENTIFYING = Pattern.compile("[\\d@./_-]");
    /** "QA engineer" only starts like a name. */
    private static final Pattern COMMON_NOUN_LAST = Pattern.compile(" \\p{Ll}++$");

    private final Pattern pattern;

    ValueShape(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static ValueShape of(String value) {
        if (Dates.in(value).stream().anyMatch(date -> date.span().length() == value.length())) {
            return DATE;
        }
        if (STREET.prefixOf(value).isPresent()) {
            return STREET;
        }
        if (NUMBER.prefixOf(value).isPresent()) {
            return NUMBER;
        }
        if (IDENTIFIER.prefixOf(value).equals(Optional.of(value))) {
            return IDENTIFIER;
        }
        return NAME.prefixOf(value).isPresent()
                        && !COMMON_NOUN_LAST.matcher(value).find()
                ? NAME
                : WORDS;
    }

    /** The value of this shape that the text begins with. */
    Optional<String> prefixOf(String text) {
        if (this == DATE) {
            return Dates.in(text).stream()
                    .findFirst()
                    .filter(date -> date.span().start() == 0 && date.kind() != DateMention.Kind.RELATIVE)
                    .map(date -> date.span().of(text));
        }
        Matcher match = pattern.matcher(text);
        Optional<String> found = match.lookingAt() ? Optional.of(match.group()) : Optional.empty();
        return switch (this) {
            case IDENTIFIER -> found.filter(value -> IDENTIFYING.matcher(value).find());
            case NAME ->
                found.filter(value ->
                        Dates.in(value).isEmpty() && !Terms.content(value).isEmpty());
            case WORDS -> found.flatMap(ValueShape::bareWords);
            default -> found;
        };
    }

    /** "Green tea now" and "杭州了" give a value; "a bit of a mess" and "很远" do not. */
    private static Optional<String> bareWords(String text) {
        List<Term> words = Terms.all(text);
        List<Term> value = words.stream()
                .takeWhile(word -> !word.stop() && !Wording.NOW.is(word.word()))
                .toList();
        boolean ends =
                words.stream().skip(value.size()).allMatch(word -> word.stop() || Wording.FILLER.is(word.word()));
        if (value.isEmpty() || value.size() > MAX_WORDS || !ends) {
            return Optional.empty();
        }
        return Optional.of(text.substring(0, value.get(value.size() - 1).span().end()))
                .filter(bare -> bare.length() > 1);
    }
}
