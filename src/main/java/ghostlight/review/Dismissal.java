package ghostlight.review;

import ghostlight.model.Memory;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A reader's word that a {@link Suspect} is not stale for that reason.
 *
 * @param evidence null if the suspicion was of a passed date
 * @param day when it was read, as an ISO date; a date that passes later is a new matter
 */
record Dismissal(
        int formatVersion, Citation memory, @Nullable Citation evidence, String day) {
    private static final Pattern LABEL = Pattern.compile("(\\d{6}) ?/ ?(?:(\\d{6})|date)");

    /** Empty unless the label names memories that stand in the store. */
    static Optional<Dismissal> of(String label, Numbers numbers, LocalDate today) {
        Matcher parts = LABEL.matcher(label.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        Optional<Citation> memory = cited(parts.group(1), numbers);
        Optional<Citation> evidence = Optional.ofNullable(parts.group(2)).flatMap(number -> cited(number, numbers));
        return memory.filter(found -> parts.group(2) == null || evidence.isPresent())
                .map(found -> new Dismissal(KeptJson.VERSION, found, evidence.orElse(null), today.toString()));
    }

    String name() {
        return nameOf(memory, evidence);
    }

    static String nameOf(Citation memory, @Nullable Citation evidence) {
        return memory.key() + "/" + (evidence == null ? "" : evidence.key());
    }

    private static Optional<Citation> cited(String number, Numbers numbers) {
        List<Memory> named = numbers.named(Integer.parseInt(number));
        return named.size() == 1 ? Optional.of(Citation.of(named.get(0))) : Optional.empty();
    }
}
