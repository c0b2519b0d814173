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
        boolean chinese = Scripts.hasHan(text);
        return find(text).stream()
                .filter(match -> chinese
                        || !match.labels().contains(AMBIGUOUS)
                        || Character.isUpperCase(text.charAt(match.span().start()))
                        || code.stream().anyMatch(span -> span.contains(match.span())))
                .map(Products::withoutMark)
                .toList();
    }

    /** "qwen3" is qwen. */
    private static List<Phrases.Match<String>> find(String text) {
        return NAMES.in(
                text.chars().anyMatch(Character::isDigit)
                        ? GLUED_NUMBER.matcher(text).replaceAll(" ")
                        : text);
    }

    private static Phrases.Match<String> withoutMark(Phrases.Match<String> match) {
        return new Phrases.Match<>(
                match.span(),
                match.labels().stream()
                        .filter(label -> !label.equals(AMBIGUOUS))
                        .collect(Collectors.toSet()));
    }
}
