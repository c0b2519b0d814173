package ghostlight.slots.notes.values;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.reading.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Turns one slot's timeline into claims and links. */
final class Chain {
    private static final double NAMED_FORMER = 0.95;
    private static final double CHANGED = 0.9;
    private static final double LATER = 0.8;
    private static final double CONFLICT = 0.7;
    private static final int LONGEST_STATEMENT = 300;

    private final Timeline timeline;
    private final Copies copies;
    private final Notebook notebook;
    private final Map<Stated, Claim> claims = new LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();

    Chain(SlotKey slot, List<Stated> contenders, Copies copies, Notebook notebook) {
        this.notebook = notebook;

        this.copies = copies;
        timeline = new Timeline(contenders);
        Map<String, String> spellings = new HashMap<>();
        for (Stay stay : timeline.all()) {
            String spelling = spellings.computeIfAbsent(
                    stay.head().value().normal(), unused -> stay.head().value().text());
            stay.members().forEach(member -> claims.put(member, member.claim(slot, spelling)));
        }
        for (Stay stay : timeline.all()) {
            timeline.successorOf(stay)
                    .ifPresentOrElse(next -> supersede(stay, next.head()), () -> linkDuplicates(stay));
        }
        timeline.unordered()
                .forEach(rival -> conflict(rival.head(), timeline.current().head()));
    }

    Collection<Claim> claims() {
        return claims.values();
    }

    List<Link> links() {
        return links;
    }

    private void supersede(Stay stay, Stated newer) {
        for (Stated older : stay.members()) {
            if (older.entry().position() == newer.entry().position()
                    || newer.entry().isRetired()
                    || isInAStory(older)
                    || isTranslation(newer, older)
                    || (areBothOpen(newer, older) && !newer.statement().isKeyed() && !newer.tellsOfChange())) {
                continue;
            }
            if (older.entry().isStanding()
                    && newer.equals(timeline.current().head())
                    && Returns.after(newer, older, notebook.sentry())) {
                continue;
            }
            double confidence = newer.namesAsFormer(older) ? NAMED_FORMER : newer.tellsOfChange() ? CHANGED : LATER;
            Link link = Link.inferred(
                    claimOf(newer), claimOf(older), Relation.SUPERSEDES, confidence, reason(newer, older));
            links.add(link);
            if (older.entry().isStanding()
                    && !older.agreesWith(timeline.current().head())) {
                links.addAll(copies.of(older, newer, link));
            }
        }
    }

    private static Message reason(Stated newer, Stated older) {
        String place = newer.entry().place();
        String value = newer.value().text();
        String old = older.value().text();
        if (newer.ends()) {
            return Message.of("notes.ended", place, value);
        }
        if (newer.namesAsFormer(older)) {
            return Message.of("notes.namesFormer", place, old, value);
        }
        if (newer.tellsOfChange()) {
            return Message.of("notes.changed", place, value);
        }
        if (older.entry().isRetired()) {
            return Message.of("notes.live", place, value, old);
        }
        return newer.instant().isAfter(older.instant())
                ? Message.of("notes.later", place, value, newer.instant(), old)
                : Message.of("notes.laterInFile", place, value, old);
    }

    private void conflict(Stated one, Stated other) {
        if (one.entry().position() != other.entry().position()
                && !isTranslation(one, other)
                && !areBothOpen(one, other)
                && (!notebook.isCrowded() || areWrittenTogether(one.entry(), other.entry()))) {
            Message reason = Message.of(
                    "notes.noOrder", one.entry().place(), other.entry().place());
            links.add(Link.inferred(claimOf(other), claimOf(one), Relation.CONFLICTS, CONFLICT, reason));
        }
    }

    /** In a long store, a value in the midst of a long paragraph shares its key with others by chance. */
    private boolean isInAStory(Stated older) {
        return notebook.isCrowded() && older.entry().wording().text().length() > LONGEST_STATEMENT;
    }

    /** In a long store, one key under like headings is seldom about one thing. */
    private static boolean areWrittenTogether(Entry one, Entry other) {
        return one.isStanding()
                && other.isStanding()
                && (one.is(Form.RECORD)
                        || one.memory()
                                .context()
                                .trail()
                                .equals(other.memory().context().trail()));
    }

    /** "In progress" and "not done yet" do not exclude each other. */
    private static boolean areBothOpen(Stated one, Stated other) {
        return one.value().isOpen() && other.value().isOpen();
    }

    /** Words in two languages may well be one value. */
    private static boolean isTranslation(Stated one, Stated other) {
        boolean otherScript = Scripts.hasHan(one.value().text())
                != Scripts.hasHan(other.value().text());
        return otherScript && one.value().shape() != Value.Shape.NUMBER && !one.tellsOfChange();
    }

    /** A topic's description and index line are expected copies. */
    private void linkDuplicates(Stay stay) {
        List<Stated> standing = stay.members().stream()
                .filter(member -> member.entry().isStanding())
                .toList();
        for (int i = 1; i < standing.size(); i++) {
            Entry first = standing.get(0).entry();
            Entry again = standing.get(i).entry();
            if (!again.sharesTopicWith(first) && again.position() != first.position()) {
                Message reason = Message.of("notes.sameValue", first.place(), again.place());
                links.add(Link.inferred(
                        claimOf(standing.get(i)), claimOf(standing.get(0)), Relation.DUPLICATES, CHANGED, reason));
            }
        }
    }

    private Claim claimOf(Stated member) {
        return Objects.requireNonNull(claims.get(member));
    }
}
