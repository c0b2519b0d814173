package ghostlight.review;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.language.Dates;
import ghostlight.language.Masking;
import ghostlight.language.Secrets;
import ghostlight.model.Dated;
import ghostlight.model.Excerpts;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Span;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one entry of a reply against the store. */
final class Checker {
    /** An answer to keep, or none; and why it was dropped, or what to know about it. */
    record Verdict(@Nullable Answer answer, @Nullable Message note) {
        static Verdict dropped(Message why) {
            return new Verdict(null, why);
        }
    }

    private record Quoted(Memory memory, Span span) {}

    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{6}(?!\\d)");
    private static final int SHORTEST_QUOTE = 4;
    private static final int SHORTEST_QUOTE_WITHOUT_NUMBER = 12;
    private static final int LONGEST_NAME = 80;

    private final List<Memory> memories;
    private final Numbers numbers;
    private final LocalDate today;

    Checker(List<Memory> memories, Numbers numbers, LocalDate today) {
        this.memories = memories;
        this.numbers = numbers;
        this.today = today;
    }

    Optional<Dismissal> dismissal(String label) {
        return Dismissal.of(label, numbers, today);
    }

    Verdict check(JsonNode entry) {
        List<Memory> named = named(entry.path("memory"));
        if (named.isEmpty()) {
            return Verdict.dropped(Message.of(
                    "review.dropped.unknown", shown(entry.path("memory").asText())));
        }
        String old = text(entry, "old");
        Optional<Quoted> stale = old.isEmpty() && named.size() == 1
                ? Optional.of(new Quoted(named.get(0), Span.whole(named.get(0).text())))
                : quoted(old, named).findFirst();
        if (stale.isEmpty()) {
            return Verdict.dropped(Message.of("review.dropped.notItsWords", placeOf(named.get(0)), shown(old)));
        }
        if (!stale.get().memory().standing().readAsCurrent()) {
            return Verdict.dropped(
                    Message.of("review.dropped.diary", placeOf(stale.get().memory())));
        }
        Verdict replaced = replaced(entry, stale.get());
        return replaced.answer() != null || text(entry, "passed").isEmpty()
                ? replaced
                : passed(text(entry, "passed"), stale.get());
    }

    private Verdict replaced(JsonNode entry, Quoted stale) {
        Memory memory = stale.memory();
        String quote = text(entry, "quote");
        if (quote.isEmpty()) {
            return Verdict.dropped(Message.of("review.dropped.noQuote", placeOf(memory)));
        }
        Quoted evidence = evidence(entry, quote, memory).orElse(null);
        if (evidence == null) {
            return Verdict.dropped(Message.of("review.dropped.quoteNotFound", placeOf(memory), shown(quote)));
        }
        if (recordedBefore(evidence.memory(), memory)) {
            return Verdict.dropped(Message.of("review.dropped.earlier", placeOf(memory), placeOf(evidence.memory())));
        }
        String wording = entry.path("new").isTextual() ? Rewording.tidy(text(entry, "new"), memory) : null;
        if (Masking.of(memory).equals(wording)) {
            return Verdict.dropped(Message.of("review.dropped.unchanged", placeOf(memory)));
        }
        Optional<String> stored =
                Optional.ofNullable(wording).flatMap(text -> Rewording.toStore(text, memory, stale.span()));
        Answer.Change change = new Answer.Change(
                Citation.of(evidence.memory()),
                evidence.span(),
                shown(text(entry, "about")),
                shown(text(entry, "now")),
                stored.isPresent() ? wording : null,
                Citation.contentOf(memory, stored.orElse("")));
        return new Verdict(
                new Answer(KeptJson.VERSION, Citation.of(memory), stale.span(), change, null),
                stored.isPresent() ? null : Message.of("review.note.wordingUnusable", placeOf(memory)));
    }

    /** Where the number is wrong, a quote that stands in just one memory still shows which was meant. */
    private Optional<Quoted> evidence(JsonNode entry, String quote, Memory stale) {
        Predicate<Memory> admissible =
                memory -> memory.scope().equals(stale.scope()) && !memory.id().equals(stale.id());
        int size = Quotes.size(quote);
        Optional<Quoted> cited = quoted(
                        quote,
                        named(entry.path("evidence")).stream()
                                .filter(admissible)
                                .toList())
                .filter(found -> size
                        >= Math.min(SHORTEST_QUOTE, Quotes.size(found.memory().text())))
                .findFirst();
        if (cited.isPresent() || size < SHORTEST_QUOTE_WITHOUT_NUMBER) {
            return cited;
        }
        List<Memory> likely =
                memories.stream().filter(admissible.and(Quotes.mayHold(quote))).toList();
        List<Quoted> anywhere = quoted(quote, likely).limit(2).toList();
        return anywhere.size() == 1 ? Optional.of(anywhere.get(0)) : Optional.empty();
    }

    private Verdict passed(String date, Quoted stale) {
        Memory memory = stale.memory();
        LocalDate day;
        try {
            day = LocalDate.parse(date.substring(0, Math.min(date.length(), "YYYY-MM-DD".length())));
        } catch (DateTimeParseException e) {
            return Verdict.dropped(Message.of("review.dropped.badDate", placeOf(memory), shown(date)));
        }
        if (!placedInTime(memory)) {
            return Verdict.dropped(Message.of("review.dropped.noDate", placeOf(memory)));
        }
        return new Verdict(
                new Answer(KeptJson.VERSION, Citation.of(memory), stale.span(), null, day.toString()),
                day.isBefore(today) ? null : Message.of("review.note.notYet", placeOf(memory), day));
    }

    // "Until morning" names no date, but has one if the memory says when it was written.
    private static boolean placedInTime(Memory memory) {
        return (memory.time() != null && memory.time().basis() != Dated.Basis.GIT)
                || !Dates.in(memory.text() + "\n"
                                + String.join("\n", memory.context().trail()))
                        .isEmpty();
    }

    // Only a record's own time is firm enough to overrule a reader.
    private static boolean recordedBefore(Memory evidence, Memory stale) {
        return stale.form() == Form.RECORD
                && evidence.time() != null
                && stale.time() != null
                && evidence.time().instant().isBefore(stale.time().instant());
    }

    private static Stream<Quoted> quoted(String quote, List<Memory> candidates) {
        return candidates.stream()
                .flatMap(memory -> Quotes.find(quote, memory).map(span -> new Quoted(memory, span)).stream());
    }

    private List<Memory> named(JsonNode number) {
        return NUMBER.matcher(number.toString())
                .results()
                .flatMap(digits -> numbers.named(Integer.parseInt(digits.group())).stream())
                .toList();
    }

    private static String text(JsonNode entry, String field) {
        return entry.path(field).asText("").strip();
    }

    private static String placeOf(Memory memory) {
        return memory.place().toString();
    }

    private static String shown(String words) {
        return Excerpts.shorten(Secrets.mask(words).replaceAll("\\p{Cc}", " "), LONGEST_NAME);
    }
}
