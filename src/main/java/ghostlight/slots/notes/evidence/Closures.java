package ghostlight.slots.notes.evidence;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Open items that a later line may close, in shared words. The latest word on the matter decides. */
final class Closures {
    private static final int CANDIDATES = 10;
    /** A later line that still calls the matter open needs this share of the closing line's match to overrule it. */
    private static final double RIVAL_SHARE = 0.6;

    private static final Pattern PART_OF_WHOLE =
            Pattern.compile("\\d(?: of | out of |/)\\d|\\b\\d\\d?%\\W*(?:$|done|compl|完成|进度)");
    /** So many shared words, and the news is likely the item's own source. */
    private static final int ECHOED_WORDS = 6;
    /** The weight of two rare words. */
    private static final double LONG_NAME = 1.3;

    private final Notebook notebook;
    private final Sentry sentry;

    Closures(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
    }

    void search(Consumer<Lead> found) {
        notebook.flatMap(notebook.standing(), this::leadsOn, found);
    }

    private List<Lead> leadsOn(Entry entry) {
        List<Lead> leads = new ArrayList<>();
        OpenItem.of(entry)
                .filter(item -> !entry.is(Form.HEADING)
                        && !isOldAnalysis(entry)
                        && !isStillAhead(item)
                        && !(notebook.isVast() && item.sign() == OpenItem.Sign.LACK))
                .ifPresent(item -> search(item, leads::add));
        return leads;
    }

    private void search(OpenItem item, Consumer<Lead> found) {
        Entry line = item.entry();
        Set<Entry> candidates = new LinkedHashSet<>(bodyOf(line));
        boolean bodyIsOpen =
                candidates.stream().anyMatch(part -> part.wording().whole().has(Cue.OPEN));
        // An open body's lines are judged instead, and carry their summary along.
        if (!bodyIsOpen) {
            sentry.search(item.stems(), evidence -> mayClose(evidence, line), CANDIDATES)
                    .forEach(hit -> candidates.add(hit.entry()));
        }
        List<Entry> reopening = candidates.stream()
                .filter(evidence -> callsItOpen(evidence, item))
                .toList();
        for (Entry evidence : candidates) {
            double match = weightShared(item, evidence);
            if ((!notebook.isVast() || evidence.wording().stems().containsAll(item.head()))
                    && !reopening.contains(evidence)
                    && reopening.stream()
                            .noneMatch(rival ->
                                    rival.follows(evidence) && weightShared(item, rival) >= RIVAL_SHARE * match)) {
                closingIn(evidence, item)
                        .flatMap(closing -> lead(item, evidence, closing, bodyIsOpen))
                        .ifPresent(found);
            }
        }
    }

    private boolean isStillAhead(OpenItem item) {
        return !item.passage().has(Cue.OPEN)
                && item.passage().dates().stream()
                        .anyMatch(date -> date.month() > 0
                                && date.resolve(item.entry().anchor()).isAfter(notebook.today()));
    }

    private List<Entry> bodyOf(Entry summary) {
        return !summary.isSummary()
                ? List.of()
                : notebook.topicOf(summary).stream()
                        .filter(line -> !line.isSummary() && line.isEvidence() && !line.is(Form.HEADING))
                        .limit(CANDIDATES)
                        .toList();
    }

    /** Notes kept below a banner that says the matter is solved. */
    private boolean isOldAnalysis(Entry entry) {
        return notebook.topicOf(entry).stream()
                .filter(line -> !line.isSummary() && !line.is(Form.HEADING))
                .findFirst()
                .filter(Labels::isVerdict)
                .isPresent();
    }

    /** Lines of one list were written together, a summary only repeats, and a task closes no other. */
    private static boolean mayClose(Entry evidence, Entry item) {
        boolean summary = evidence.sharesTopicWith(item) && Objects.equals(evidence.time(), item.time());
        return evidence.mayFollow(item)
                && !evidence.isBeside(item)
                && !summary
                && !(evidence.isSummary() && evidence.sharesTopicWith(item))
                && !evidence.id().equals(item.memory().context().parent());
    }

    private double weightShared(OpenItem item, Entry evidence) {
        return sentry.weight(Overlap.common(item.stems(), evidence.wording().stems()));
    }

    private static boolean callsItOpen(Entry evidence, OpenItem item) {
        return OpenItem.opensWith(evidence, Cue.OPEN)
                || (evidence.isUnder(Cue.OPEN, Cue.NEXT)
                        && !evidence.isUnder(Cue.DONE)
                        && !evidence.wording().whole().has(Cue.DONE))
                || (evidence.wording().whole().has(Cue.OPEN)
                        && evidence.wording().clauses().stream()
                                .anyMatch(clause -> clause.has(Cue.OPEN)
                                        && (clause.stems().size() <= 2
                                                || !Collections.disjoint(item.stems(), clause.stems()))));
    }

    private static Optional<Closing> closingIn(Entry evidence, OpenItem item) {
        return evidence.wording().phrases().stream()
                .flatMap(phrase -> Closing.in(phrase, evidence, item).stream())
                .max(Comparator.comparingDouble(closing -> closing.force() + (isNear(closing, item) ? 2.5 : 0)));
    }

    /** The word of success stands with the shared words, or alone. */
    private static boolean isNear(Closing closing, OpenItem item) {
        Set<String> stems = closing.phrase().stems();
        return (closing.kind() != null
                        && closing.phrase().terms().stream()
                                        .filter(term -> !closing.phrase().isCue(term.span()))
                                        .count()
                                <= 1)
                || !Collections.disjoint(item.stems(), stems);
    }

    private Optional<Lead> lead(OpenItem item, Entry evidence, Closing closing, boolean bodyIsOpen) {
        Entry line = item.entry();
        Wording told = evidence.wording();
        Passage clause = told.clauseAt(closing.phrase().span());
        Passage sentence = told.sentenceAt(clause.span());
        Overlap overlap = new Overlap(line, item.head(), item.stems(), evidence, clause);
        Set<String> shared = overlap.shared();
        boolean ownBody = line.isSummary() && evidence.sharesTopicWith(line);
        boolean onlyItsVerb = closing.kind() == Clue.CARRIED_OUT
                && shared.size() == 1
                && item.head().size() > 1;
        boolean copy =
                told.folded().contains(item.passage().span().of(line.wording().folded())) && closing.force() < 2;
        if (onlyItsVerb
                || copy
                || ((closing.kind() == null || ownBody)
                        && evidence.time() == null
                        && !sentence.hasAny(Cue.SOLVED, Cue.DROPPED)
                        && sentence.dates().isEmpty())
                || (closing.kind() == null && ownBody)
                || Siblings.areOtherTickets(line, evidence, sentence)) {
            return Optional.empty();
        }
        Set<String> awaited = item.awaited();
        boolean meetsTheWait = !Collections.disjoint(awaited, shared);
        long ownWords = closing.phrase().terms().stream()
                .filter(term -> !line.knows(term.stem())
                        && !term.isNumber()
                        && !closing.phrase().isCue(term.span())
                        && !term.isPastForm())
                .count();
        boolean sameTicket = Siblings.shareATicket(line, evidence);
        Clues clues = overlap.clues(notebook)
                .with(Clue.SHARED_AWAITED, meetsTheWait)
                .with(Clue.OTHER_ASPECT, !awaited.isEmpty() && !meetsTheWait && ownWords > 0)
                .with(
                        Clue.ECHO,
                        shared.stream().filter(stem -> !Scripts.hasHan(stem)).count() >= ECHOED_WORDS)
                .with(Clue.MARKED_OPEN, item.sign() == OpenItem.Sign.MARK)
                .with(Clue.ONLY_LISTED, item.sign() == OpenItem.Sign.LIST)
                .with(Clue.ONLY_LACKING, item.sign() == OpenItem.Sign.LACK)
                .with(Clue.STATUS_FIELD, item.passage().isBareField())
                .with(Clue.SUMMARY, line.isSummary())
                .with(Clue.OWN_BODY, ownBody && evidence.time() != null)
                .with(Clue.BODY_STILL_OPEN, bodyIsOpen)
                .with(Clue.SAME_TICKET, sameTicket)
                .with(Clue.SIBLING, Siblings.areNamedIn(line, line.wording().lead(), evidence))
                .with(Clue.CLOSED_NEAR, isNear(closing, item))
                .with(Clue.CLOSED_ELSEWHERE, Collections.disjoint(shared, sentence.stems()) && !isNear(closing, item))
                .with(
                        Clue.MERE_EFFORT,
                        told.whole().has(Cue.EFFORT) && closing.force() < 2 ? 1 : clause.has(Cue.EFFORT) ? 0.5 : 0)
                .with(Clue.NEGATED, sentence.hasAny(Cue.NEGATION, Cue.SAME, Cue.LACK) && closing.force() < 2)
                .with(
                        Clue.PART_OF_WHOLE,
                        PART_OF_WHOLE
                                .matcher(sentence.span().of(told.undated()))
                                .find())
                .with(Clue.LOOKS_AHEAD, told.whole().hasAny(Cue.FUTURE, Cue.HEDGE, Cue.OPEN, Cue.NEXT, Cue.UNDONE));
        boolean tied = closesByName(item, evidence, closing, sameTicket);
        clues.tiedIf(tied);
        // Of two lines of one name, the one that calls it solved came last.
        clues.with(Clue.UNDATED_NEWS, evidence.time() == null && !tied);
        Clue kind = closing.kind();
        clues.onlyAskIf(!sameTicket
                && !ownBody
                && clues.of(Clue.SHARED_NAME) < 1
                && Siblings.haveOwnSubjects(line, evidence, clause));
        clues.onlyAskIf(kind == Clue.ACHIEVED
                && !ownBody
                && clues.of(Clue.OTHER_ASPECT) > 0
                && clues.of(Clue.FOREIGN_WORDS) > 0);
        clues.onlyAskIf(kind == null
                || kind == Clue.HAPPENED
                || (clues.of(Clue.SIBLING) > 0 && clues.of(Clue.SHARED_NAME) < 1 && !sameTicket)
                || wasPlannedAfter(item, evidence)
                || (ownBody && evidence.is(Form.TABLE_ROW) && clues.of(Clue.SHARED_NEAR_NEWS) == 0));
        if (kind != null) {
            clues.with(kind, true);
        }
        return Optional.of(new Lead(
                Suspicion.CLOSED,
                line,
                item.passage().span(),
                evidence,
                clause.span(),
                clues,
                confidence -> Lead.asserting(links(item, overlap, closing, confidence))));
    }

    /** The news gives the item's whole name and little else, and says outright that it is finished. */
    private boolean closesByName(OpenItem item, Entry evidence, Closing closing, boolean sameTicket) {
        Wording told = evidence.wording();
        if ((closing.kind() != Clue.SOLVED && closing.kind() != Clue.CARRIED_OUT)
                || item.sign() == OpenItem.Sign.LACK
                || !Overlap.isBrief(item.entry())
                || item.passage().isBareField()
                || item.entry().wording().whole().has(Cue.DONE)
                || told.whole().hasAny(Cue.OPEN, Cue.NEXT, Cue.FUTURE, Cue.HEDGE, Cue.NEGATION)) {
            return false;
        }
        Set<String> named = told.passage(0, closing.phrase().span().end()).stems();
        Set<String> others = told.passage(0, closing.phrase().span().end()).terms().stream()
                .filter(term ->
                        !item.entry().knows(term.stem()) && !told.whole().isCue(term.span()))
                .map(Term::stem)
                .collect(Collectors.toSet());
        return named.containsAll(item.head())
                && sentry.weight(item.head()) >= LONG_NAME
                && (sameTicket || sentry.weight(others) <= sentry.weight(item.head()) / 2);
    }

    /** The item's own file told of that before the day for which the item is planned. */
    private static boolean wasPlannedAfter(OpenItem item, Entry evidence) {
        Dated told = evidence.time();
        return told != null
                && evidence.sharesFileWith(item.entry())
                && !evidence.is(Form.RECORD)
                && item.passage().dates().stream()
                        .anyMatch(date -> date.isCalendarDay()
                                && date.resolve(item.entry().anchor()).isAfter(told.date()));
    }

    private List<Link> links(OpenItem item, Overlap overlap, Closing closing, double confidence) {
        Entry evidence = overlap.evidence();
        SlotKey slot = Quotes.slot("status", item.name());
        Passage sentence = evidence.wording().sentenceAt(closing.phrase().span());
        Claim newer =
                evidence.claim(sentence.span(), slot, Closing.status(item.entry(), evidence, closing.phrase()), null);
        String quote = Quotes.of(evidence.wording().whole(), sentence);
        Message reason = item.entry().isSummary() && evidence.sharesTopicWith(item.entry())
                ? Message.of("notes.label", evidence.place(), quote)
                : Message.of("notes.closed", evidence.place(), quote, Quotes.shared(item.entry(), overlap.shared()));
        List<Link> links = new ArrayList<>();
        links.add(Link.inferred(newer, item.claim(slot), Relation.SUPERSEDES, confidence, reason)
                .withRewording(ClosedWording.of(item.entry(), newer.value())));
        for (OpenItem summary : summariesOf(item)) {
            Message copied = Message.of("notes.closedCopy", item.entry().place(), evidence.place());
            links.add(Link.inferred(newer, summary.claim(slot), Relation.SUPERSEDES, confidence, copied)
                    .withRewording(ClosedWording.of(summary.entry(), newer.value())));
        }
        return links;
    }

    /** The open description and index line of its topic, unless another line of the body is open too. */
    private List<OpenItem> summariesOf(OpenItem item) {
        List<Entry> open = notebook.topicOf(item.entry()).stream()
                .filter(entry -> !entry.equals(item.entry())
                        && entry.isStanding()
                        && entry.wording().whole().has(Cue.OPEN))
                .toList();
        return open.stream().allMatch(Entry::isSummary)
                ? open.stream().flatMap(entry -> OpenItem.of(entry).stream()).toList()
                : List.of();
    }
}
