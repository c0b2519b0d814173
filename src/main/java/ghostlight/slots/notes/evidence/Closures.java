package ghostlight.slots.notes.evidence;

import ghostlight.model.Claim;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Open items that a later line closes, in shared words. The latest word on the matter decides. */
public final class Closures {
    private static final int CANDIDATES = 12;
    private static final double EVEN_ODDS = 0.55;
    private static final double SIBLING = 3.5;
    private static final double CROWDING = 2.4;
    /** A later line that still calls the matter open needs this share of the closing line's match to overrule it. */
    private static final double RIVAL_SHARE = 0.6;

    private record Match(
            Entry evidence,
            Set<String> shared,
            double strength,
            @Nullable Closing closing,
            boolean stillOpen) {}

    private final Notebook notebook;
    private final Sentry sentry;

    public Closures(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
    }

    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (Entry entry : notebook.standing()) {
            OpenItem.of(entry)
                    .filter(item -> !entry.is(Form.HEADING) && !sumsUpAnOpenBody(entry) && !isOldAnalysis(entry))
                    .ifPresent(item -> closureOf(item).ifPresent(match -> addLinks(item, match, links)));
        }
        return links;
    }

    /** Its body's open lines are judged instead, and carry it along. */
    private boolean sumsUpAnOpenBody(Entry entry) {
        return entry.isSummary()
                && notebook.topicOf(entry).stream()
                        .anyMatch(line ->
                                !line.isSummary() && line.wording().whole().has(Cue.OPEN));
    }

    /** Notes kept below a banner that says the matter is solved. */
    private boolean isOldAnalysis(Entry entry) {
        return notebook.topicOf(entry).stream()
                .filter(line -> !line.isSummary() && !line.is(Form.HEADING))
                .findFirst()
                .filter(Labels::isVerdict)
                .isPresent();
    }

    private Optional<Match> closureOf(OpenItem item) {
        List<Match> matches =
                sentry.search(item.stems(), evidence -> mayClose(evidence, item.entry()), CANDIDATES).stream()
                        .map(hit -> match(item, hit.entry()))
                        .toList();
        return matches.stream()
                .filter(match -> match.closing() != null && !match.stillOpen())
                .max(Comparator.comparingDouble(Match::strength))
                .filter(best -> matches.stream()
                        .noneMatch(rival -> rival.stillOpen()
                                && rival.evidence().follows(best.evidence())
                                && sentry.weight(rival.shared()) >= RIVAL_SHARE * sentry.weight(best.shared())));
    }

    /** Lines of one list were written together, and a summary only repeats. */
    private static boolean mayClose(Entry evidence, Entry item) {
        boolean summary = evidence.sharesTopicWith(item) && Objects.equals(evidence.time(), item.time());
        return evidence.mayFollow(item) && !evidence.isBeside(item) && !summary;
    }

    private Match match(OpenItem item, Entry evidence) {
        Set<String> own = common(item.stems(), evidence.wording().stems());
        Set<String> shared = new HashSet<>(own);
        shared.addAll(common(item.stems(), evidence.parentStems()));
        Closing closing = evidence.wording().phrases().stream()
                .flatMap(phrase -> Closing.in(phrase, evidence, item).stream())
                .max(Comparator.comparingDouble(one -> one.force() + nearness(one, shared)))
                .orElse(null);
        boolean stillOpen = evidence.wording().clauses().stream()
                .anyMatch(clause -> clause.has(Cue.OPEN)
                        && (clause.stems().size() <= 2
                                || !common(own, clause.stems()).isEmpty()));
        double overlap = 0.5 * Math.min(3, sentry.weight(shared))
                + sentry.share(common(shared, item.head()), item.head())
                + sentry.share(shared, item.stems())
                + 0.5 * sentry.share(own, evidence.wording().stems())
                + (shared.stream().anyMatch(Closures::isTicketNumber) ? 0.6 : 0);
        double doubt = (item.explicit() ? 0 : 0.7)
                + (evidence.time() == null ? 0.4 : 0)
                + (evidence.sharesFileWith(item.entry()) && !evidence.follows(item.entry()) ? 0.2 : 0)
                + (shared.size() < 2 ? 0.3 : 0)
                + (Siblings.areNamedIn(item.entry(), item.entry().wording().lead(), evidence) ? SIBLING : 0)
                + Odds.wordiness(evidence)
                + Odds.wordiness(item.entry());
        double force = closing == null ? 0 : closing.force() + nearness(closing, shared);
        return new Match(evidence, shared, overlap + force - doubt - EVEN_ODDS, closing, stillOpen);
    }

    /** The word of success stands with the shared words, or alone. */
    private static double nearness(Closing closing, Set<String> shared) {
        Set<String> stems = closing.phrase().stems();
        return stems.size() <= 1 || !Collections.disjoint(shared, stems) ? 0.3 : 0;
    }

    private static boolean isTicketNumber(String stem) {
        return stem.length() >= 3 && stem.chars().allMatch(Character::isDigit);
    }

    private void addLinks(OpenItem item, Match match, List<Link> links) {
        Closing closing = Objects.requireNonNull(match.closing());
        Entry evidence = match.evidence();
        SlotKey slot = Quotes.slot("status", item.name());
        Passage sentence = evidence.wording().sentenceAt(closing.phrase().span());
        Claim newer = evidence.claim(sentence.span(), slot, closing.word(), null);
        double confidence = Odds.of(match.strength(), CROWDING, notebook);
        Message reason = Message.of(
                "notes.closed", evidence.place(), Quotes.of(sentence), Quotes.shared(item.entry(), match.shared()));
        links.add(Link.inferred(newer, item.claim(slot), Relation.SUPERSEDES, confidence, reason)
                .withRewording(ClosedWording.of(item.entry(), newer.value())));
        for (OpenItem summary : summariesOf(item)) {
            Message copied = Message.of("notes.closedCopy", item.entry().place(), evidence.place());
            links.add(Link.inferred(newer, summary.claim(slot), Relation.SUPERSEDES, confidence, copied)
                    .withRewording(ClosedWording.of(summary.entry(), newer.value())));
        }
    }

    /** The description and index line of a topic whose only open line this is. */
    private List<OpenItem> summariesOf(OpenItem item) {
        List<Entry> open = notebook.topicOf(item.entry()).stream()
                .filter(entry -> entry.wording().whole().has(Cue.OPEN))
                .toList();
        if (item.entry().isSummary()
                || open.stream().filter(entry -> !entry.isSummary()).count() != 1) {
            return List.of();
        }
        return open.stream()
                .filter(Entry::isSummary)
                .flatMap(entry -> OpenItem.of(entry).stream())
                .toList();
    }

    static Set<String> common(Set<String> some, Set<String> others) {
        Set<String> common = new HashSet<>(some);
        common.retainAll(others);
        return common;
    }
}
