package ghostlight.app.since;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches a store's memories to their earlier selves: by id, then by text, then by likeness. What is left was added or has vanished. */
final class Reconciler {
    private static final Duration LOSS_KEPT_FOR = Duration.ofDays(90);
    private static final double LEAST_OVERLAP = 0.5;
    /** A word in more new memories than this tells none of them apart, and would make the search quadratic. */
    private static final int COMMON = 200;

    private final Map<String, Sighting> unmatched = new LinkedHashMap<>();
    private final Map<String, Sighting> matched = new HashMap<>();
    private final List<Sighting> settled;
    private final List<Memory> live;
    private final Approved approved;

    private Reconciler(List<Sighting> earlier, List<Memory> live, List<Sighting> settled, Approved approved) {
        this.settled = settled;
        earlier.forEach(sighting -> unmatched.put(sighting.memory().id(), sighting));
        this.live = live;
        this.approved = approved;
    }

    /**
     * The sightings after this audit: first one for each of {@code live}, in order, and then those of what is missing.
     *
     * @param settled those of the store's other memories, which are known to be as they were
     *
     */
    static List<Sighting> reconcile(
            List<Sighting> earlier,
            List<Memory> live,
            List<Sighting> settled,
            Approved approved,
            Predicate<String> unread,
            Instant now) {
        Reconciler reconciler = new Reconciler(earlier, live, settled, approved);
        reconciler.matchByIdAndText();
        reconciler.matchByLikeness();
        return Stream.concat(reconciler.present().stream(), reconciler.absent(unread, now))
                .toList();
    }

    private void matchByIdAndText() {
        for (Memory memory : live) {
            Sighting same = unmatched.remove(memory.id());
            if (same != null) {
                matched.put(memory.id(), same.isExactly(memory) ? same : followed(same, memory));
            }
        }
        Map<List<String>, List<Sighting>> byText = unmatched.values().stream()
                .collect(Collectors.groupingBy(
                        sighting -> List.of(sighting.memory().scope(), sighting.textKey()),
                        HashMap::new,
                        Collectors.toList()));
        if (byText.isEmpty()) {
            return;
        }
        // While one copy stands, the loss of another loses nothing.
        for (Memory memory : live) {
            Sighting known = matched.get(memory.id());
            takeTwin(byText, memory.scope(), known == null ? memory.textKey() : known.textKey())
                    .ifPresent(twin -> matched.putIfAbsent(memory.id(), twin.movedTo(memory)));
        }
        settled.forEach(copy -> takeTwin(byText, copy.memory().scope(), copy.textKey()));
        unmatched
                .values()
                .removeIf(sighting -> !sighting.standing() || approved.removed().contains(sighting.textKey()));
    }

    /** The first unmatched sighting with that text. It and the others with that text are then accounted for. */
    private Optional<Sighting> takeTwin(Map<List<String>, List<Sighting>> byText, String scope, String textKey) {
        List<Sighting> twins = Objects.requireNonNullElse(byText.remove(List.of(scope, textKey)), List.of());
        twins.forEach(twin -> unmatched.remove(twin.memory().id()));
        return twins.isEmpty() ? Optional.empty() : Optional.of(twins.get(0));
    }

    private Sighting followed(Sighting earlier, Memory now) {
        Sighting moved = earlier.movedTo(now);
        boolean reworded = !moved.textKey().equals(earlier.textKey()) && !wasWrittenByUs(now);
        return reworded ? earlier.rewordedTo(now) : moved;
    }

    private void matchByLikeness() {
        if (unmatched.isEmpty()) {
            return;
        }
        Map<String, List<Memory>> newByWord = new HashMap<>();
        Map<String, Integer> sizes = new HashMap<>();
        for (Memory memory : live) {
            if (!matched.containsKey(memory.id())) {
                Set<String> words = wordsOf(memory.text());
                sizes.put(memory.id(), words.size());
                words.forEach(word -> newByWord
                        .computeIfAbsent(word, unused -> new ArrayList<>())
                        .add(memory));
            }
        }
        unmatched.values().removeIf(sighting -> {
            Optional<Memory> successor = likest(sighting, newByWord, sizes);
            successor.ifPresent(memory -> matched.putIfAbsent(memory.id(), sighting.rewordedTo(memory)));
            return successor.isPresent();
        });
    }

    private static Optional<Memory> likest(
            Sighting sighting, Map<String, List<Memory>> newByWord, Map<String, Integer> sizes) {
        Set<String> words = wordsOf(sighting.memory().text());
        Map<Memory, Integer> shared = new LinkedHashMap<>();
        words.stream()
                .map(word -> newByWord.getOrDefault(word, List.of()))
                .filter(holders -> holders.size() <= COMMON)
                .flatMap(List::stream)
                .filter(memory -> memory.scope().equals(sighting.memory().scope()))
                .forEach(memory -> shared.merge(memory, 1, Integer::sum));
        return shared.entrySet().stream()
                .filter(entry -> entry.getValue() >= LEAST_OVERLAP * words.size())
                .max(Comparator.comparingDouble(entry -> (double) entry.getValue()
                        / (words.size() + sizes.getOrDefault(entry.getKey().id(), 0))))
                .map(Map.Entry::getKey);
    }

    private List<Sighting> present() {
        return live.parallelStream()
                .map(memory -> Objects.requireNonNullElseGet(
                        matched.get(memory.id()), () -> Sighting.of(memory, !wasWrittenByUs(memory), null)))
                .toList();
    }

    private boolean wasWrittenByUs(Memory memory) {
        return !approved.written().isEmpty() && approved.written().contains(memory.textKey());
    }

    /** A heading or a field says nothing by itself, so its loss is none. */
    private Stream<Sighting> absent(Predicate<String> unread, Instant now) {
        return unmatched.values().stream()
                .filter(sighting -> sighting.memory().form() != Form.HEADING
                        && sighting.memory().form() != Form.FIELD)
                .map(sighting -> unread.test(sighting.memory().file()) ? sighting : sighting.missed(now))
                .filter(sighting -> sighting.loss()
                        .map(loss -> loss.noticed().plus(LOSS_KEPT_FOR).isAfter(now))
                        .orElse(true));
    }

    private static Set<String> wordsOf(String text) {
        return Terms.searchable(text).stream().map(Term::stem).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
