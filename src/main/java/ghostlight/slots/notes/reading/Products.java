package ghostlight.slots.notes.reading;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds well-known products, each labelled with the attribute that it is a value of. */
final class Products {
    private static final String AMBIGUOUS = "ambiguous";
    private static final Phrases<String> NAMES = Phrases.load(Products.class, "products.txt");
    private static final Pattern GLUED_NUMBER = Pattern.compile("(?<=[a-zA-Z]{3})\\d(?![a-z]{2})");

    private Products() {}

    /** In words that are known to be a value, so that "go" is the language. */
    static List<Phrases.Match<String>> inValue(String value) {
        return find(value).stream().map(Products::withoutMark).toList();
    }

    static List<Phrases.Match<String>> in(String text, List<Span> code) {
        List<Phrases.Match<String>> found = find(text);
        return found.isEmpty()
                ? List.of()
                : found.stream()
                        .filter(match -> Scripts.hasHan(text)
                                || !match.labels().contains(AMBIGUOUS)
                                || Character.isUpperCase(
                                        text.charAt(match.span().start()))
                                || code.stream().anyMatch(span -> span.contains(match.span())))
                        .map(Products::withoutMark)
                        .toList();
    }

    /** "qwen3" is qwen. */
    private static List<Phrases.Match<String>> find(String text) {
        return NAMES.in(hasGluedNumber(text) ? GLUED_NUMBER.matcher(text).replaceAll(" ") : text);
    }

    private static boolean hasGluedNumber(String text) {
        for (int i = 1; i < text.length(); i++) {
            if (text.charAt(i) <= '9' && text.charAt(i) >= '0' && text.charAt(i - 1) >= 'A') {
                return true;
            }
        }
        return false;
    }

    private static Phrases.Match<String> withoutMark(Phrases.Match<String> match) {
        return new Phrases.Match<>(
                match.span(),
                match.labels().stream()
                        .filter(label -> !label.equals(AMBIGUOUS))
                        .collect(Collectors.toSet()));
    }
}
