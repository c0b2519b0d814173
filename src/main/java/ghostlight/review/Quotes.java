package ghostlight.review;

import ghostlight.language.Masking;
import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds a reader's quote in a memory, whatever it did to markup, spacing, case, punctuation and masked secrets. */
final class Quotes {
    private static final Pattern LEAD = Pattern.compile("^\\s*+(?:\\d{6} ?\\|)?\\s*+(?:\\d{1,3}[.)] )?");
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern ELLIPSIS = Pattern.compile("…|\\.\\.\\.");
    private static final Pattern LINK_TARGET = Pattern.compile("(?<=])\\([^()\\s]{1,500}+\\)");

    /** The letters, digits and symbols of a text, each with its place there. */
    private record Bare(String letters, List<Span> places) {
        static Bare of(String text) {
            StringBuilder letters = new StringBuilder();
            List<Span> places = new ArrayList<>();
            for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
                if (counts(text, at)) {
                    Span place = new Span(at, text.offsetByCodePoints(at, 1));
                    String plain = Keys.fold(place.of(text));
                    letters.append(plain);
                    places.addAll(Collections.nCopies(plain.length(), place));
                }
            }
            return new Bare(letters.toString(), places);
        }

        private static boolean counts(String text, int at) {
            int mark = text.codePointAt(at);
            boolean decimalPoint = mark == '.' && isDigit(text, at - 1) && isDigit(text, at + 1);
            return Character.isLetterOrDigit(mark) || Character.getType(mark) == Character.OTHER_SYMBOL || decimalPoint;
        }
    }

    private Quotes() {}

    static Optional<Span> find(String quote, Memory memory) {
        String text = Masking.of(memory);
        String wanted = Secrets.mask(quote).strip();
        String withoutLead = LEAD.matcher(wanted).replaceFirst("");
        String mark = Listing.markOf(memory);
        if (size(wanted) == 0) {
            int start = wanted.isEmpty() ? -1 : text.indexOf(wanted);
            return start < 0 ? Optional.empty() : Optional.of(new Span(start, start + wanted.length()));
        }
        return locate(wanted, text)
                .or(() ->
                        locate(withoutLead.startsWith(mark) ? withoutLead.substring(mark.length()) : withoutLead, text))
                .or(() -> locate(
                        withoutLead,
                        LINK_TARGET
                                .matcher(text)
                                .replaceAll(target -> " ".repeat(target.group().length()))));
    }

    /** A quick test that spares most memories the search. */
    static Predicate<Memory> mayHold(String quote) {
        String longestWord = WORD.matcher(quote.toLowerCase(Locale.ROOT))
                .results()
                .map(word -> word.group())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        return memory -> memory.text().toLowerCase(Locale.ROOT).contains(longestWord);
    }

    /** How much a quote says: a Chinese character counts as two letters. */
    static int size(String quote) {
        return Bare.of(quote)
                .letters()
                .chars()
                .map(c -> Scripts.isHan((char) c) ? 2 : 1)
                .sum();
    }

    private static Optional<Span> locate(String quote, String text) {
        Bare bare = Bare.of(text);
        List<String> pieces = ELLIPSIS.splitAsStream(quote)
                .map(piece -> Bare.of(piece).letters())
                .filter(piece -> !piece.isEmpty())
                .toList();
        int first = -1;
        int end = 0;
        for (String piece : pieces) {
            int start = bare.letters().indexOf(piece, end);
            while (start >= 0 && cutsANumber(text, spanOf(bare, start, start + piece.length()))) {
                start = bare.letters().indexOf(piece, start + 1);
            }
            if (start < 0) {
                return Optional.empty();
            }
            first = first < 0 ? start : first;
            end = start + piece.length();
        }
        return first < 0 ? Optional.empty() : Optional.of(spanOf(bare, first, end));
    }

    private static Span spanOf(Bare bare, int start, int end) {
        return new Span(
                bare.places().get(start).start(), bare.places().get(end - 1).end());
    }

    private static boolean cutsANumber(String text, Span span) {
        return (isDigit(text, span.start()) && isDigit(text, span.start() - 1))
                || (isDigit(text, span.end() - 1) && isDigit(text, span.end()));
    }

    private static boolean isDigit(String text, int at) {
        return Character.isDigit(Scripts.at(text, at));
    }
}
