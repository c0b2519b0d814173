package ghostlight.slots.notes.values;

import ghostlight.slots.notes.reading.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a slot's statements in order, by their dates and their words of change. What cannot be ordered stays apart. */
final class Timeline {
    private final List<Stay> stays = new ArrayList<>();
    private final List<Stay> unordered = new ArrayList<>();
    /** Undated values that a change replaced; nothing orders them among themselves. */
    private final List<Stay> earliest = new ArrayList<>();

    private final Map<String, Stay> lastStayOf = new HashMap<>();
    private final Map<String, Stay> replacerOf = new HashMap<>();
    private final Map<Stay, Stay> successors = new HashMap<>();
    private final Set<String> held = new HashSet<>();
    private @Nullable Stay firstChange;

    Timeline(List<Stated> members) {
        Predicate<Stated> dated =
                member -> member.entry().time() != null && !member.entry().isRetired();
        members.stream()
                .filter(dated)
                .sorted(Comparator.comparing(Stated::instant))
                .forEach(this::addDated);
        members.stream().filter(dated.negate()).filter(Stated::tellsOfChange).forEach(this::addUndatedChange);
        members.stream()
                .filter(dated.negate())
                .filter(member -> !member.tellsOfChange() && !member.entry().isRetired())
                .forEach(this::addUndated);
        members.stream().filter(member -> member.entry().isRetired()).forEach(this::addRetired);
    }

    /** Every stay, with the current one last. */
    List<Stay> all() {
        return Stream.of(earliest, unordered, stays).flatMap(List::stream).toList();
    }

    Optional<Stay> successorOf(Stay stay) {
        return Optional.ofNullable(successors.get(stay));
    }

    /** Those that contradict the current value, with nothing to say which came first. */
    List<Stay> unordered() {
        return unordered;
    }

    Stay current() {
        return stays.get(stays.size() - 1);
    }

    private void addDated(Stated member) {
        Stay replacer = replacerOf.get(member.value().normal());
        if (stays.isEmpty()) {
            append(member);
        } else if (current().head().agreesWith(member)) {
            current().add(member);
        } else if (member.ends() && !member.namesAsFormer(current().head())) {
            return;
        } else if (replacer != null && isMisdated(member)) {
            placeBefore(replacer, member);
        } else if (member.tellsOfChange()
                || member.instant().isAfter(lastInstant())
                || (!member.entry().isStanding()
                        && member.entry().sharesFileWith(current().head().entry()))) {
            append(member);
        } else if (current().wasSetByChange()) {
            placeBefore(current(), member);
        } else {
            setApart(member);
        }
    }

    /** A value that the slot had before has returned. One known only as a change's old value was written down late. */
    private boolean isMisdated(Stated member) {
        return !member.tellsOfChange() && member.entry().isStanding() && !held.contains(keyOf(member));
    }

    private Instant lastInstant() {
        List<Stated> members = current().members();
        return members.get(members.size() - 1).instant();
    }

    private void addUndatedChange(Stated member) {
        Stay same = lastStayOf.get(keyOf(member));
        Stay replacer = replacerOf.get(member.value().normal());
        if (stays.isEmpty() || member.namesAsFormer(current().head())) {
            if (same != null
                    && current().head().entry().time() != null
                    && current().wasSetByChange()) {
                same.add(member);
            } else {
                append(member);
            }
        } else if (same != null) {
            same.add(member);
        } else if (replacer != null
                || (firstChange != null && firstChange.head().entry().time() != null)) {
            placeBefore(replacer != null ? replacer : Objects.requireNonNull(firstChange), member);
        } else if (firstChange == null && !member.ends()) {
            append(member);
        } else if (!member.ends()) {
            setApart(member);
        }
    }

    private void addUndated(Stated member) {
        Stay same = !stays.isEmpty() && current().head().agreesWith(member) ? current() : lastStayOf.get(keyOf(member));
        Stay replacer = replacerOf.getOrDefault(member.value().normal(), firstChange);
        if (stays.isEmpty()) {
            append(member);
        } else if (same != null) {
            same.add(member);
        } else if (replacer != null && mayHaveReplaced(replacer.head(), member)) {
            placeBefore(replacer, member);
        } else if (!current().head().ends()) {
            setApart(member);
        }
    }

    /** A change from some other value may as well have come first. */
    private static boolean mayHaveReplaced(Stated change, Stated member) {
        return change.namesAsFormer(member) || (change.statement().former() == null && !change.ends());
    }

    private void addRetired(Stated member) {
        Stay same = lastStayOf.get(keyOf(member));
        if (same != null) {
            same.add(member);
        } else if (stays.isEmpty()) {
            append(member);
        } else {
            Stay next = stays.stream()
                    .filter(stay -> stay.head().instant().isAfter(member.instant()))
                    .findFirst()
                    .orElse(current());
            placeBefore(replacerOf.getOrDefault(member.value().normal(), next), member);
        }
    }

    private void append(Stated member) {
        Stay stay = open(member);
        if (!stays.isEmpty()) {
            successors.put(current(), stay);
            unordered.forEach(rival -> successors.put(rival, stay));
            earliest.addAll(unordered);
            unordered.clear();
        }
        stays.add(stay);
        held.add(keyOf(member));
        Value former = member.ends() ? member.value() : member.statement().former();
        if (former != null) {
            replacerOf.put(former.normal(), stay);
        }
        if (firstChange == null && member.tellsOfChange()) {
            firstChange = stay;
        }
    }

    private void placeBefore(Stay successor, Stated member) {
        Stay stay = open(member);
        earliest.add(stay);
        successors.put(stay, successor);
    }

    private void setApart(Stated member) {
        unordered.add(open(member));
    }

    private Stay open(Stated member) {
        Stay stay = new Stay(member);
        lastStayOf.put(keyOf(member), stay);
        return stay;
    }

    private static String keyOf(Stated member) {
        return member.ends() + member.value().normal();
    }
}
