package ghostlight.queries;

import ghostlight.language.Occurrences;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which people write a value: in full, a little otherwise, or by the part that tells it from the slot's other values. */
final class Spellings {
    private static final Pattern ARTICLE = Pattern.compile("^(?:the|an?) ");
    private static final Pattern DETAIL = Pattern.compile(", | ?\\(|(?<=\\D),");
    private static final Pattern AMOUNT = Pattern.compile("[$£€¥]\\d[\\d,.]{0,12}(?<![,.])|\\d[\\d,.]{0,12}+ ?[元块]");
    private static final Pattern NAME = Pattern.compile("(?:\\p{Lu}[\\p{L}.'-]{0,20}+ ){1,2}\\p{Lu}[\\p{L}'-]{1,20}+");
    private static final Pattern WEEKDAY =
            Pattern.compile("^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:周|星期)[一二三四五六日天])");
    private static final int SHORTEST_NAME = 3;

    private record Variant(Pattern written, String otherwise) {
        Variant(String written, String otherwise) {
            this(Pattern.compile(written), otherwise);
        }
    }

    private static final List<Variant> VARIANTS = List.of(
            new Variant("(?<=\\d),(?=\\d{3})", ""),
            new Variant("(?<=\\p{L})\\. ", " "),
            new Variant("^0(\\d:\\d\\d)", "$1"),
            new Variant("^(\\d|1[01]):00(?: ?am)?$", "$1am"),
            new Variant("^(\\d\\d?:\\d\\d)$", "$1am"),
            new Variant("^(\\d\\d?:\\d\\d)$", "$1pm"),
            new Variant("^(\\d\\d?):00 ?([ap]m)$", "$1$2"),
            new Variant("(?<=\\d) ?([ap]m)$", " $1"),
            new Variant("^[$£€¥](\\d[\\d,.]{2,12})$|^(\\d[\\d,.]{2,12}) ?[元块]$", "$1$2"),
            new Variant("(?<=\\d{3})-(?=\\d{3})", " "),
            new Variant("(?<=\\d{3})[- ](?=\\d{3})", ""),
            new Variant("^(1\\d\\d)(\\d{4})(\\d{4})$", "$1-$2-$3"),
            new Variant("^(1\\d\\d)(\\d{4})(\\d{4})$", "$1 $2 $3"),
            new Variant("^((?:mon|tues|wednes|thurs|fri|satur|sun)day)$", "$1s"),
            new Variant("^((?:mon|tues|wednes|thurs|fri|satur|sun)day)s$", "$1"),
            new Variant("(?:星期|礼拜)(?=[一二三四五六日天])", "周"),
            new Variant("^周(?=[一二三四五六日天])", "每周"),
            new Variant("^每周", "周"),
            new Variant("周(?=[一二三四五六日天])", "星期"),
            new Variant("周(?=[一二三四五六日天])", "礼拜"),
            new Variant("^(jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)[a-z]{1,6}(?= \\d)", "$1"),
            new Variant("^sept(?= \\d)", "sep"),
            new Variant("^([a-z]{3,9} [23]?1)$", "$1st"),
            new Variant("^([a-z]{3,9} 2?2)$", "$1nd"),
            new Variant("^([a-z]{3,9} 2?3)$", "$1rd"),
            new Variant("^([a-z]{3,9} \\d\\d?)$", "$1th"),
            new Variant("(?<=\\d) ([ap]m)$", "$1"),
            new Variant(
                    "^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)([a-z]{0,6}) (\\d\\d?(?:st|nd|rd|th)?)$",
                    "$3 $1$2"),
            new Variant("^(\\d\\d?) (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)([a-z]{0,6})$", "$2$3 $1"),
            new Variant("(?<=\\p{IsHan}) | (?=\\p{IsHan})", ""),
            new Variant("(?<=\\d)元", "块"),
            new Variant("(?<=\\d)毫克", "mg"),
            new Variant("(?<=\\d)公斤", "kg"),
            new Variant("(?<=\\p{IsHan})(?=\\w)|(?<=\\w)(?=\\p{IsHan})", " "));

    private Spellings() {}

    /** The spellings of a folded value, beside the slot's other folded values. */
    static Set<String> of(String value, Collection<String> others) {
        Set<String> spellings = new LinkedHashSet<>();
        spellings.add(ARTICLE.matcher(value).replaceFirst(""));
        spellings.add(DETAIL.split(value, 2)[0]);
        Wording.ORGANISATION
                .atEndOf(value)
                .ifPresent(suffix ->
                        spellings.add(value.substring(0, suffix.start()).strip()));
        AMOUNT.matcher(value).results().findFirst().ifPresent(amount -> spellings.add(amount.group()));
        WEEKDAY.matcher(value).results().limit(1).forEach(day -> spellings.add(day.group()));
        difference(value, others).ifPresent(spellings::add);
        spellings.removeIf(part -> part.length() < 2 || isIn(others, part));
        spellings.add(value);
        List.copyOf(spellings).forEach(spelling -> spellings.add(NumberWords.of(spelling)));
        for (Variant variant : VARIANTS) {
            List.copyOf(spellings)
                    .forEach(spelling ->
                            spellings.add(variant.written().matcher(spelling).replaceAll(variant.otherwise())));
        }
        return spellings;
    }

    /** The words of a name that could stand for it, folded: "Priya" for "Priya Shah". */
    static List<String> partsOfName(String value, Collection<String> others) {
        if (!NAME.matcher(value).matches()) {
            return List.of();
        }
        return Terms.content(value).stream()
                .map(Term::word)
                .filter(word -> word.length() >= SHORTEST_NAME && !Wording.FILLER.is(word) && !isIn(others, word))
                .toList();
    }

    /** "Lives in Boston" beside "Lives in Denver" is told by "Boston". */
    private static Optional<String> difference(String value, Collection<String> others) {
        List<Term> words = Terms.content(value);
        List<Term> own =
                words.stream().filter(word -> !isIn(others, word.word())).toList();
        if (own.isEmpty() || own.size() == words.size()) {
            return Optional.empty();
        }
        return Optional.of(value.substring(
                own.get(0).span().start(), own.get(own.size() - 1).span().end()));
    }

    private static boolean isIn(Collection<String> others, String part) {
        return others.stream().anyMatch(other -> Occurrences.contains(other, part));
    }
}
