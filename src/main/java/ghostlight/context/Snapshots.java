package ghostlight.context;

import ghostlight.language.Occurrences;
import ghostlight.language.Redaction;
import ghostlight.language.Scripts;
import ghostlight.language.Terms;
import ghostlight.model.Analysis;
import ghostlight.model.Claim;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Period;
import ghostlight.model.Relation;
import ghostlight.model.Slot;
import ghostlight.model.Snapshot;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.queries.Cues;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the value of each slot, now or at an earlier time. */
public final class Snapshots {
    private static final int WORDS_IN_A_SENTENCE = 4;

    private final Analysis analysis;
    private final Slot slot;
    private final List<Period> holding;
    private final Set<String> otherValues = new LinkedHashSet<>();

    private Snapshots(Analysis analysis, Slot slot, @Nullable Instant asOf) {
        this.analysis = analysis;
        this.slot = slot;
        holding = Stays.holdingAt(slot, asOf).stream()
                .filter(period -> !period.ended() && (asOf != null || !isReplacedElsewhere(period)))
                .toList();
        slot.periods().forEach(period -> otherValues.add(period.value()));
        slot.claims().stream().map(Claim::formerValue).filter(Objects::nonNull).forEach(otherValues::add);
        otherValues.removeIf(value ->
                holding.stream().anyMatch(period -> Keys.fold(period.value()).equals(Keys.fold(value))));
    }

    /** A slot whose value has ended is left out. {@code scope} is null for all scopes, and {@code asOf} for the present. */
    public static Snapshot of(Analysis analysis, @Nullable String scope, @Nullable Instant asOf) {
        return new Snapshot(
                asOf,
                analysis.slots().stream()
                        .filter(slot -> scope == null || slot.scope().equals(scope))
                        .flatMap(slot -> entriesOf(analysis, slot, asOf).stream())
                        .sorted(Comparator.comparing(Snapshot.Entry::scope)
                                .thenComparing(Snapshot.Entry::slot, String.CASE_INSENSITIVE_ORDER))
                        .toList());
    }

    /** One, and one more for each value that holds under a condition. */
    public static List<Snapshot.Entry> entriesOf(Analysis analysis, Slot slot, @Nullable Instant asOf) {
        Snapshots state = new Snapshots(analysis, slot, asOf);
        Map<String, List<Period>> byCondition = state.holding.stream()
                .collect(Collectors.groupingBy(state::conditionOf, TreeMap::new, Collectors.toList()));
        return byCondition.entrySet().stream()
                .map(entry -> state.entry(entry.getKey(), entry.getValue()))
                .toList();
    }

    private Snapshot.Entry entry(String condition, List<Period> periods) {
        Period latest = periods.get(periods.size() - 1);
        Memory memory = memoryOf(latest);
        boolean unsettled =
                periods.size() > 1 && slot.links().stream().anyMatch(link -> link.relation() == Relation.CONFLICTS);
        String value =
                periods.stream().map(this::valueOf).distinct().collect(Collectors.joining(unsettled ? " / " : "; "));
        Redaction secrets = Redaction.of(slot);
        String name = secrets.apply(nameOf(latest));
        String source = Quoting.sourceOf(memory);
        int version = 1
                + (int) slot.periods().stream()
                        .takeWhile(period -> !period.equals(latest))
                        .filter(period -> period.replaced() && !holding.contains(period))
                        .count();
        return new Snapshot.Entry(
                slot.scope(),
                slot.id(),
                condition.isEmpty() ? name : name + " (" + condition + ")",
                secrets.apply(value),
                version,
                latest.claims().stream()
                        .map(claim -> Quoting.dateOf(claim.time()))
                        .filter(Objects::nonNull)
                        .min(Comparator.naturalOrder())
                        .orElse(null),
                namesOtherValue(source) ? memory.id() : source,
                unsettled);
    }

    /** A slot may be named after its first value, as that of a retired tool is. */
    private String nameOf(Period latest) {
        Stream<String> headings = slot.memoryIds().stream()
                .map(analysis::memory)
                .filter(memory -> memory.standing() != Standing.DIARY)
                .map(memory -> memory.context().trail())
                .filter(trail -> !trail.isEmpty())
                .map(trail -> trail.get(trail.size() - 1));
        return Stream.concat(
                        Stream.of(slot.name(), latest.claims().get(0).slot().name())
                                .map(this::withoutOtherValues),
                        headings.filter(heading -> !namesOtherValue(heading)))
                .filter(name -> name.chars().anyMatch(Character::isLetterOrDigit))
                .min(Comparator.comparing(name -> name.contains("…") || name.equalsIgnoreCase(latest.value())))
                .orElseGet(() -> valueOf(latest));
    }

    /** Two engines may read one clause into two slots, and only one of them see it replaced. */
    private boolean isReplacedElsewhere(Period period) {
        return period.claims().stream()
                .allMatch(claim -> analysis.slotsOf(claim.memoryId()).stream()
                        .filter(other -> !other.id().equals(slot.id()))
                        .flatMap(other -> other.periods().stream().filter(Period::replaced))
                        .flatMap(old -> old.claims().stream())
                        .anyMatch(old -> old.memoryId().equals(claim.memoryId()) && old.sameValueAs(claim)));
    }

    /** Where the value is a whole sentence, it may tell the change. "Green tea" after "tea" does not. */
    private String valueOf(Period period) {
        boolean sentence =
                Terms.all(period.value()).size() >= WORDS_IN_A_SENTENCE && Cues.tellsOfChange(period.value());
        return sentence ? withoutOtherValues(period.value()) : period.value();
    }

    private boolean namesOtherValue(String text) {
        return !withoutOtherValues(text).equals(text);
    }

    /** A value of one or two characters, such as "1", is in a name or a line number only by chance. */
    private String withoutOtherValues(String text) {
        String rest = text;
        for (String value : otherValues) {
            List<Span> places = value.length() > 2 || Scripts.hasHan(value) ? Occurrences.find(rest, value) : List.of();
            for (int i = places.size() - 1; i >= 0; i--) {
                rest = places.get(i).replaceIn(rest, "…");
            }
        }
        return rest;
    }

    private String conditionOf(Period period) {
        return Objects.toString(memoryOf(period).declared().condition(), "");
    }

    private Memory memoryOf(Period period) {
        List<Memory> memories = period.claims().stream()
                .map(claim -> analysis.memory(claim.memoryId()))
                .toList();
        return memories.stream()
                .filter(memory -> memory.standing() != Standing.RETIRED)
                .findFirst()
                .orElse(memories.get(0));
    }
}
