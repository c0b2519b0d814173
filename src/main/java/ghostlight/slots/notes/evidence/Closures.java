package ghostlight.slots.notes.evidence;

import ghostlight.language.Occurrences;
import ghostlight.language.Term;
import ghostlight.language.Terms;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Open items that a later line closes, in shared words. The latest word on the matter decides. */
public final class Closures {
    private static final int CANDIDATES = 12;
    private static final double CROWDING = 2;
    /** A later line that still calls the matter open needs this share of the closing line's match to overrule it. */
    private static final double RIVAL_SHARE = 0.6;

    private record Match(
            Entry evidence,
            Set<String> shared,
            double strength,
            @Nullable Passage closing,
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
                        .filter(match -> !isSibling(item, match.evidence()))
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
        boolean oneList = evidence.sharesFileWith(item)
                && !item.is(Form.RECORD)
                && Objects.equals(
                        evidence.memory().context().parent(),
                        item.memory().context().parent())
                && Objects.equals(evidence.time(), item.time());
        boolean summary = evidence.sharesTopicWith(item) && Objects.equals(evidence.time(), item.time());
        return evidence.mayFollow(item) && !oneList && !summary;
    }

    private Match match(OpenItem item, Entry evidence) {
        Set<String> own = common(item.stems(), evidence.wording().stems());
        Set<String> shared = new HashSet<>(own);
        shared.addAll(common(item.stems(), evidence.parentStems()));
        Passage closing = evidence.wording().phrases().stream()
                .filter(phrase -> closes(phrase, evidence) && !repeats(phrase, evidence, item))
                .max(Comparator.comparingDouble(phrase -> sentry.weight(common(shared, phrase.stems()))))
                .orElse(null);
        boolean stillOpen = evidence.wording().clauses().stream()
                .anyMatch(clause -> clause.has(Cue.OPEN)
                        && (clause.stems().size() <= 2
                                || !common(own, clause.stems()).isEmpty()));
        double headCover = sentry.weight(common(shared, item.head())) / Math.max(0.5, sentry.weight(item.head()));
        double cover = sentry.weight(shared) / Math.max(1, sentry.weight(item.stems()));
        double focus = sentry.weight(own)
                / Math.max(1, sentry.weight(evidence.wording().stems()));
        boolean atTheMatter = closing != null
                && (!common(shared, closing.stems()).isEmpty()
                        || closing.stems().size() <= 1);
        double strength = 0.5 * Math.min(3, sentry.weight(shared))
                + headCover
                + cover
                + 0.5 * focus
                + (atTheMatter ? 0.3 : 0)
                + (shared.stream().anyMatch(Closures::isTicketNumber) ? 0.6 : 0)
                - (item.explicit() ? 0 : 0.7)
                - (evidence.time() == null ? 0.3 : 0)
                - (shared.size() < 2 ? 0.4 : 0)
                - Odds.wordiness(evidence)
                - Odds.wordiness(item.entry())
                - 0.9;
        return new Match(evidence, shared, strength, closing, stillOpen);
    }

    private static boolean closes(Passage phrase, Entry evidence) {
        return phrase.hasAny(Cue.DONE, Cue.DROPPED)
                && !phrase.hasAny(Cue.OPEN, Cue.RULE, Cue.UNDONE)
                && !phrase.isTentative()
                && !phrase.negates(Cue.DONE)
                && !phrase.negates(Cue.DROPPED)
                && !OpenItem.opensWith(evidence, Cue.OPEN);
    }

    /** The item itself says "built, but blocked", or is about "cancelled classes". */
    private static boolean repeats(Passage phrase, Entry evidence, OpenItem item) {
        String word = Quotes.cue(evidence, phrase, Cue.DONE, Cue.DROPPED);
        return Occurrences.contains(item.entry().wording().text(), word)
                || (!phrase.has(Cue.DONE) && item.stems().contains(Terms.stem(word)));
    }

    /** "Invoice 1148" is not "invoice 1162". */
    private static boolean isSibling(OpenItem item, Entry evidence) {
        Map<String, String> numbers = numbered(item.entry().wording().lead().terms());
        return numbered(evidence.wording().terms()).entrySet().stream()
                .anyMatch(other -> numbers.containsKey(other.getKey())
                        && !evidence.wording().stems().contains(numbers.get(other.getKey())));
    }

    private static Map<String, String> numbered(List<Term> terms) {
        Map<String, String> numbers = new HashMap<>();
        for (int i = 1; i < terms.size(); i++) {
            if (terms.get(i).isNumber()
                    && terms.get(i).span().start() - terms.get(i - 1).span().end() <= 2) {
                numbers.put(terms.get(i - 1).stem(), terms.get(i).stem());
            }
        }
        return numbers;
    }

    private static boolean isTicketNumber(String stem) {
        return stem.length() >= 3 && stem.chars().allMatch(Character::isDigit);
    }

    private void addLinks(OpenItem item, Match match, List<Link> links) {
        Passage closing = Objects.requireNonNull(match.closing());
        Entry evidence = match.evidence();
        SlotKey slot = Quotes.slot("status", item.name());
        Passage sentence = evidence.wording().sentenceAt(closing.span());
        Claim newer = evidence.claim(sentence.span(), slot, Quotes.cue(evidence, closing, Cue.DONE, Cue.DROPPED), null);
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
