package ghostlight.slots.notes.values;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.reading.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns one slot's timeline into claims and links. */
final class Chain {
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
                    || showsBoth(older, newer)
                    || isTranslation(newer, older)
                    || (areBothOpen(newer, older) && !newer.statement().isKeyed() && !newer.tellsOfChange())) {
                continue;
            }
            if (older.entry().isStanding()
                    && newer.equals(timeline.current().head())
                    && Returns.after(newer, older, notebook.sentry())) {
                continue;
            }
            Link link = supersession(newer, older);
            links.add(link);
            if (older.entry().isStanding()
                    && !older.agreesWith(timeline.current().head())) {
                links.addAll(copies.of(older, newer, link));
            }
        }
    }

    private Link supersession(Stated newer, Stated older) {
        Claim fresh = claimOf(newer);
        Claim stale = claimOf(older);
        String place = newer.entry().place();
        String value = newer.value().text();
        String old = older.value().text();
        if (newer.ends()) {
            return Ground.ENDED.link(fresh, stale, place, value);
        }
        if (newer.namesAsFormer(older)) {
            return Ground.NAMED_AS_FORMER.link(fresh, stale, place, old, value);
        }
        if (newer.tellsOfChange()) {
            return Ground.CHANGED.link(fresh, stale, place, value);
        }
        if (older.entry().isRetired()) {
            return Ground.RETIRED.link(fresh, stale, place, value, old);
        }
        return newer.instant().isAfter(older.instant())
                ? Ground.LATER_DAY.link(fresh, stale, place, value, newer.instant(), old)
                : Ground.LATER_IN_FILE.link(fresh, stale, place, value, old);
    }

    private void conflict(Stated one, Stated other) {
        if (one.entry().position() != other.entry().position()
                && !isTranslation(one, other)
                && !areBothOpen(one, other)
                && Stream.of(one, other)
                        .noneMatch(side ->
                                isInAStory(side) || side.entry().wording().isLogEntry())
                && (!notebook.isCrowded() || areWrittenTogether(one.entry(), other.entry()))) {
            links.add(Ground.NO_ORDER.link(
                    claimOf(other),
                    claimOf(one),
                    one.entry().place(),
                    other.entry().place()));
        }
    }

    /** A row of a table of changes has the old value beside the new. */
    private static boolean showsBoth(Stated older, Stated newer) {
        return older.entry().is(Form.TABLE_ROW)
                && !newer.ends()
                && older.entry().statements().stream()
                        .anyMatch(cell -> cell.value().agreesWith(newer.value()));
    }

    /** In a long store, a value in the midst of a long paragraph shares its key with others by chance. */
    private boolean isInAStory(Stated stated) {
        return notebook.isCrowded() && stated.entry().wording().text().length() > LONGEST_STATEMENT;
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
                links.add(Ground.SAME_VALUE.link(
                        claimOf(standing.get(i)), claimOf(standing.get(0)), first.place(), again.place()));
            }
        }
    }

    private Claim claimOf(Stated member) {
        return Objects.requireNonNull(claims.get(member));
    }
}
