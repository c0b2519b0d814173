package ghostlight.queries;

import ghostlight.language.Occurrences;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which people write a value: in full, or by the part that tells it from the slot's other values. */
final class Spellings {
    private static final Pattern ARTICLE = Pattern.compile("^(?:the|an?) ");
    private static final Pattern DETAIL = Pattern.compile(", | ?\\(|(?<=\\D),");
    private static final Pattern AMOUNT = Pattern.compile("[$£€¥]\\d[\\d,.]{0,12}+(?<![,.])|\\d[\\d,.]{0,12}+ ?[元块]");

    private Spellings() {}

    /** @param others the slot's other values; all are folded */
    static Set<String> of(String value, Collection<String> others) {
        Set<String> spellings = new LinkedHashSet<>();
        spellings.add(ARTICLE.matcher(value).replaceFirst(""));
        spellings.add(DETAIL.split(value, 2)[0]);
        Wording.ORGANISATION
                .atEndOf(value)
                .ifPresent(suffix ->
                        spellings.add(value.substring(0, suffix.start()).strip()));
        AMOUNT.matcher(value).results().findFirst().ifPresent(amount -> spellings.add(amount.group()));
        difference(value, others).ifPresent(spellings::add);
        spellings.removeIf(
                part -> part.length() < 2 || others.stream().anyMatch(other -> Occurrences.contains(other, part)));
        spellings.add(value);
        if (Scripts.hasHan(value)) {
            List.copyOf(spellings).forEach(spelling -> spellings.add(spelling.replace(" ", "")));
        }
        return spellings;
    }

    /** "Lives in Boston" beside "Lives in Denver" is told by "Boston". */
    private static Optional<String> difference(String value, Collection<String> others) {
        List<Term> words = Terms.content(value);
        if (words.size() < 2) {
            return Optional.empty();
        }
        List<Term> own = words.stream()
                .filter(word -> others.stream().noneMatch(other -> Occurrences.contains(other, word.word())))
                .toList();
        if (own.isEmpty() || own.size() == words.size()) {
            return Optional.empty();
        }
        return Optional.of(value.substring(
                own.get(0).span().start(), own.get(own.size() - 1).span().end()));
    }
}
