package ghostlight.slots.facts.profile;

import ghostlight.model.Claim;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.facts.odds.LinkSign;
import ghostlight.slots.facts.odds.Odds;
import ghostlight.slots.facts.odds.Pairing;
import ghostlight.slots.facts.people.Said;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Goes through one slot's facts, oldest first, and links each to the values that it replaces. */
final class History {
    /** Bounds the work where very many values stand side by side. */
    private static final int MAX_STANDING = 12;

    private final SlotKey slot;
    private final Odds<LinkSign> odds;
    private final List<Link> links = new ArrayList<>();

    /** The statements that nothing has replaced, grouped by value. */
    private final Deque<List<Said<Fact>>> standing = new ArrayDeque<>();

    private History(SlotKey slot, Odds<LinkSign> odds) {
        this.slot = slot;
        this.odds = odds;
    }

    static List<Link> linksOf(SlotKey slot, List<Said<Fact>> facts, Odds<LinkSign> odds) {
        History history = new History(slot, odds);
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
            group.removeIf(older -> newer.follows(older) && supersede(newer, older));
        } else if (!newer.sharesMemoryWith(latest) && !newer.retired() && group == standing.peekLast()) {
            unordered(newer, latest);
        }
    }

    private void unordered(Said<Fact> one, Said<Fact> other) {
        if (one.memory().standing().readAsCurrent() || other.memory().standing().readAsCurrent()) {
            Message reason = Message.of("facts.noOrder", slot.name(), text(other), text(one));
            link(one, other, Relation.CONFLICTS, reason);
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

    private boolean supersede(Said<Fact> newer, Said<Fact> older) {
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
        return link(newer, older, Relation.SUPERSEDES, reason);
    }

    /** Returns whether the link was sure enough to be made. Either relation is right if the two cannot both hold. */
    private boolean link(Said<Fact> newer, Said<Fact> older, Relation relation, Message reason) {
        double chance = pairing(newer, older).chanceBy(odds);
        return chance >= Odds.SURE_ENOUGH
                && links.add(Link.inferred(claimOf(slot, newer), claimOf(slot, older), relation, chance, reason));
    }

    private static Pairing pairing(Said<Fact> newer, Said<Fact> older) {
        Fact now = newer.what();
        Fact was = older.what();
        Pairing pairing = new Pairing(newer, older).with(LinkSign.LOOSE, now.loose() || was.loose());
        if (now.tense().ended() || was.tense().ended() || was.value().text().equalsIgnoreCase(now.former())) {
            return pairing.with(LinkSign.NAMES_OLD_VALUE, true);
        }
        if (now.changes()) {
            return pairing;
        }
        boolean home = now.attribute().key().equals(Attribute.HOME);
        return pairing.rivalling(now.clause())
                .with(LinkSign.QUALIFIED, now.clause().end() > now.valueSpan().end())
                .with(LinkSign.MAY_HAVE_TWO, now.attribute().isSometimesDouble())
                .with(LinkSign.UNKNOWN_PLACE, home && !(Places.knows(now.value()) && Places.knows(was.value())));
    }

    /** Whether the newer statement leaves no room for the older one. */
    private static boolean excludes(Fact newer, Fact older) {
        if (newer.tense().ended() || older.tense().ended()) {
            return newer.tense().ended() != older.tense().ended()
                    && (newer.value().overlaps(older.value()) || Translations.agree(newer.value(), older.value()));
        }
        if (newer.tense() != Tense.BECOMES && Translations.cannotTellApart(newer.value(), older.value())) {
            return false;
        }
        boolean loose = newer.loose() || older.loose();
        return !newer.attribute().many() && !agree(newer, older) && (newer.changes() || !loose);
    }

    private static boolean agree(Fact newer, Fact older) {
        String attribute = newer.attribute().key();
        if (Translations.agree(newer.value(), older.value())) {
            return true;
        }
        if (attribute.equals(Attribute.JOB) && newer.tense() == Tense.BECOMES) {
            // A promotion from "engineer" to "senior engineer" is a change.
            return older.value().identity().equals(newer.value().identity());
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
