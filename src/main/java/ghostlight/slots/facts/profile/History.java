package ghostlight.slots.facts.profile;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.facts.people.Said;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Goes through one slot's facts, oldest first, and links each to the values that it replaces. */
final class History {
    /** Bounds the work where very many values stand side by side. */
    private static final int MAX_STANDING = 12;

    private static final double WITH_WORDS_OF_CHANGE = 0.95;
    private static final double BY_DATES_ALONE = 0.85;
    private static final double UNORDERED = 0.7;

    private final SlotKey slot;
    private final List<Link> links;

    /** The statements that nothing has replaced, grouped by value. */
    private final Deque<List<Said<Fact>>> standing = new ArrayDeque<>();

    private History(SlotKey slot, List<Link> links) {
        this.slot = slot;
        this.links = links;
    }

    static List<Link> linksOf(SlotKey slot, List<Said<Fact>> facts) {
        History history = new History(slot, new ArrayList<>());
        facts.stream().sorted(Said.oldestFirst()).forEach(history::add);
        history.closeRetired();
        return history.links;
    }

    static Claim claimOf(SlotKey slot, Said<Fact> said) {
        Fact fact = said.what();
        // Another value cannot be put into "moved to Rome last May" and leave it true.
        boolean swappable = fact.tense() == Tense.HOLDS || fact.tense() == Tense.NOW;
        return new Claim(
                said.memory().id(),
                fact.clause(),
                slot,
                fact.value().text(),
                swappable ? fact.value().span() : null,
                fact.former(),
                fact.tense().ended(),
                said.memory().time());
    }

    private void add(Said<Fact> newer) {
        List<Said<Fact>> sameValue = null;
        for (List<Said<Fact>> group : standing) {
            Fact older = last(group).what();
            if (excludes(newer.what(), older)) {
                replace(group, newer);
            } else if (older.tense().ended() == newer.what().tense().ended()
                    && older.value().identity().equals(newer.what().value().identity())) {
                sameValue = group;
            }
        }
        standing.removeIf(List::isEmpty);
        if (sameValue != null) {
            sameValue.add(newer);
        } else if (newer.what().tense() != Tense.WAS) {
            standing.addLast(new ArrayList<>(List.of(newer)));
        }
        if (standing.size() > MAX_STANDING) {
            standing.removeFirst();
        }
    }

    private void replace(List<Said<Fact>> group, Said<Fact> newer) {
        Said<Fact> latest = last(group);
        if (newer.follows(group.get(0)) || newer.follows(latest)) {
            group.stream().filter(newer::follows).forEach(older -> supersede(newer, older));
            group.removeIf(newer::follows);
        } else if (!newer.sharesMemoryWith(latest) && !newer.retired() && group == standing.peekLast()) {
            unordered(newer, latest);
        }
    }

    private void unordered(Said<Fact> one, Said<Fact> other) {
        if (one.memory().standing().readAsCurrent() || other.memory().standing().readAsCurrent()) {
            Message reason = Message.of("facts.noOrder", slot.name(), text(other), text(one));
            links.add(Link.inferred(claimOf(slot, one), claimOf(slot, other), Relation.CONFLICTS, UNORDERED, reason));
        }
    }

    /** What is in the history is older than what is live, whatever the dates say. */
    private void closeRetired() {
        List<Said<Fact>> left = standing.stream().flatMap(List::stream).toList();
        left.stream()
                .filter(said -> !said.retired())
                .max(Said.oldestFirst())
                .ifPresent(live -> left.stream()
                        .filter(said -> said.retired() && excludes(live.what(), said.what()))
                        .forEach(retired -> supersede(live, retired)));
    }

    private void supersede(Said<Fact> newer, Said<Fact> older) {
        Message reason;
        if (newer.what().tense().ended()) {
            reason = Message.of(
                    "facts.ended",
                    text(older),
                    newer.what().clause().of(newer.memory().text()));
        } else if (newer.what().changes()) {
            reason = Message.of("facts.changed", slot.name(), text(older), text(newer));
        } else {
            reason = Message.of("facts.later", slot.name(), text(older), text(newer));
        }
        double confidence = newer.what().changes() ? WITH_WORDS_OF_CHANGE : BY_DATES_ALONE;
        links.add(Link.inferred(claimOf(slot, newer), claimOf(slot, older), Relation.SUPERSEDES, confidence, reason));
    }

    /** Whether the newer statement leaves no room for the older one. */
    private static boolean excludes(Fact newer, Fact older) {
        if (newer.tense().ended() || older.tense().ended()) {
            return newer.tense().ended() != older.tense().ended()
                    && newer.value().overlaps(older.value());
        }
        boolean loose = newer.loose() || older.loose();
        return !newer.attribute().many() && !agree(newer, older) && (newer.changes() || !loose);
    }

    private static boolean agree(Fact newer, Fact older) {
        String attribute = newer.attribute().key();
        if (attribute.equals(Attribute.JOB) && newer.tense() == Tense.BECOMES) {
            // A promotion from "engineer" to "senior engineer" is a change.
            return Collections.indexOfSubList(
                                    older.value().identity(), newer.value().identity())
                            >= 0
                    && older.value().identity().size()
                            == newer.value().identity().size();
        }
        return newer.value().overlaps(older.value())
                || (attribute.equals(Attribute.HOME) && Places.agree(newer.value(), older.value()));
    }

    private static String text(Said<Fact> said) {
        return said.what().value().text();
    }

    private static Said<Fact> last(List<Said<Fact>> group) {
        return group.get(group.size() - 1);
    }
}
