package ghostlight.app.since;

import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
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
    private final List<Memory> live;
    private final Approved approved;

    private Reconciler(List<Sighting> earlier, List<Memory> live, Approved approved) {
        earlier.forEach(sighting -> unmatched.put(sighting.memory().id(), sighting));
        this.live = live;
        this.approved = approved;
    }

    /**
     * The sightings after this audit.
     *
     * @param unread whether a file could not be read whole, so that nothing can be called missing from it
     */
    static List<Sighting> reconcile(
            List<Sighting> earlier, List<Memory> live, Approved approved, Predicate<String> unread, Instant now) {
        Reconciler reconciler = new Reconciler(earlier, live, approved);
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
        Map<List<String>, Deque<Sighting>> byText = unmatched.values().stream()
                .collect(Collectors.groupingBy(
                        sighting -> List.of(sighting.memory().scope(), sighting.textKey()),
                        Collectors.toCollection(ArrayDeque::new)));
        for (Memory memory : live) {
            Deque<Sighting> twins = byText.isEmpty() ? null : byText.get(List.of(memory.scope(), memory.textKey()));
            if (twins != null && !twins.isEmpty()) {
                // While one copy stands, the loss of another loses nothing.
                matched.putIfAbsent(memory.id(), twins.getFirst().movedTo(memory));
                twins.forEach(twin -> unmatched.remove(twin.memory().id()));
                twins.clear();
            }
        }
        unmatched
                .values()
                .removeIf(sighting -> !sighting.standing() || approved.removed().contains(sighting.textKey()));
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
