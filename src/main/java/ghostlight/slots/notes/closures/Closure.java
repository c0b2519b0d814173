package ghostlight.slots.notes.closures;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.Message;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.Siblings;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.odds.Suspicion;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** An open item, and one later line that may close it. */
final class Closure {
    private static final Pattern PART_OF_WHOLE =
            Pattern.compile("\\d(?: of | out of |/)\\d|\\b\\d\\d?%\\W*(?:$|done|compl|完成|进度)");
    /** So many shared words, and the news is likely the item's own source. */
    private static final int ECHOED_WORDS = 6;

    private final OpenItem item;
    private final Entry line;
    private final Entry evidence;
    private final Closing closing;
    private final Notebook notebook;
    private final Passage clause;
    private final Passage sentence;
    private final Overlap overlap;
    private final Set<String> shared;
    /** The item is a summary, and the evidence lies in the text that it sums up. */
    private final boolean ownBody;

    Closure(OpenItem item, Entry evidence, Closing closing, Notebook notebook) {
        this.item = item;
        this.evidence = evidence;
        this.closing = closing;
        this.notebook = notebook;
        line = item.entry();
        clause = evidence.wording().clauseAt(closing.phrase().span());
        sentence = evidence.wording().sentenceAt(clause.span());
        overlap = new Overlap(line, item.head(), item.stems(), evidence, clause);
        shared = overlap.shared();
        ownBody = line.isSummary() && evidence.sharesTopicWith(line);
    }

    boolean isPossible() {
        boolean onlyItsVerb = closing.kind() == Clue.CARRIED_OUT
                && shared.size() == 1
                && item.head().size() > 1;
        boolean copy = closing.isWeak()
                && evidence.wording()
                        .folded()
                        .contains(item.passage().span().of(line.wording().folded()));
        boolean noNews = (closing.kind() == null || ownBody)
                && evidence.time() == null
                && !sentence.hasAny(Cue.SOLVED, Cue.DROPPED)
                && sentence.dates().isEmpty();
        return !onlyItsVerb
                && !copy
                && !noNews
                && !(closing.kind() == null && ownBody)
                && !Siblings.areOtherTickets(line, evidence, sentence);
    }

    Lead lead(boolean bodyIsOpen) {
        boolean sameTicket = Siblings.shareATicket(line, evidence);
        boolean tied = new Restatement(item, evidence, closing, notebook.sentry()).closesByName(sameTicket);
        Clues clues = overlap.clues(notebook)
                .with(Clue.BODY_STILL_OPEN, bodyIsOpen)
                .with(Clue.SAME_TICKET, sameTicket)
                .with(Clue.RESTATED, tied)
                .tiedIf(tied);
        addItemClues(clues);
        addNewsClues(clues);
        // Of two lines of one name, the one that calls it solved came last.
        clues.with(Clue.UNDATED_NEWS, evidence.time() == null && !tied);
        clues.onlyAskIf(closing.isWeak() || wasPlannedAfterTheNews() || mayBeOfAnotherMatter(clues));
        return new Lead(
                Suspicion.CLOSED,
                line,
                item.passage().span(),
                evidence,
                clause.span(),
                clues,
                confidence -> Lead.asserting(links(confidence)));
    }

    private void addItemClues(Clues clues) {
        Set<String> awaited = item.awaited();
        boolean meetsTheWait = !Collections.disjoint(awaited, shared);
        clues.with(Clue.SHARED_AWAITED, meetsTheWait)
                .with(Clue.OTHER_ASPECT, !awaited.isEmpty() && !meetsTheWait && newsHasWordsOfItsOwn())
                .with(Clue.MARKED_OPEN, item.openness() == OpenItem.Openness.MARK)
                .with(Clue.ONLY_LISTED, item.openness() == OpenItem.Openness.LIST)
                .with(Clue.ONLY_LACKING, item.openness() == OpenItem.Openness.LACK)
                .with(Clue.STATUS_FIELD, item.passage().isBareField())
                .with(Clue.SUMMARY, line.isSummary())
                .with(Clue.OWN_BODY, ownBody && evidence.time() != null)
                .with(
                        Clue.SIBLING,
                        Siblings.areQualifiedApart(line, line.wording().lead(), evidence));
    }

    private void addNewsClues(Clues clues) {
        Passage told = evidence.wording().whole();
        boolean near = closing.isNear(item);
        clues.with(
                        Clue.ECHO,
                        shared.stream().filter(stem -> !Scripts.hasHan(stem)).count() >= ECHOED_WORDS)
                .with(Clue.CLOSED_NEAR, near)
                .with(Clue.CLOSED_ELSEWHERE, !near && Collections.disjoint(shared, sentence.stems()))
                .with(Clue.MERE_EFFORT, told.has(Cue.EFFORT) && closing.isWeak() ? 1 : clause.has(Cue.EFFORT) ? 0.5 : 0)
                .with(Clue.NEGATED, closing.isWeak() && sentence.hasAny(Cue.NEGATION, Cue.SAME, Cue.LACK))
                .with(
                        Clue.PART_OF_WHOLE,
                        PART_OF_WHOLE
                                .matcher(sentence.span().of(evidence.wording().undated()))
                                .find())
                .with(Clue.LOOKS_AHEAD, told.hasAny(Cue.FUTURE, Cue.HEDGE, Cue.OPEN, Cue.NEXT, Cue.UNDONE));
        Clue kind = closing.kind();
        if (kind != null) {
            clues.with(kind, true);
        }
    }

    private boolean newsHasWordsOfItsOwn() {
        return closing.phrase().terms().stream()
                .anyMatch(term -> !line.knows(term.stem())
                        && !term.isNumber()
                        && !closing.phrase().isCue(term.span())
                        && !term.isPastForm());
    }

    private boolean mayBeOfAnotherMatter(Clues clues) {
        boolean unnamed = !clues.has(Clue.SAME_TICKET) && clues.of(Clue.SHARED_NAME) < 1;
        if (unnamed && clues.has(Clue.SIBLING)) {
            return true;
        }
        if (ownBody) {
            return evidence.is(Form.TABLE_ROW) && !clues.has(Clue.SHARED_NEAR_NEWS);
        }
        return (unnamed && Siblings.haveOwnSubjects(line, evidence, clause))
                || (closing.kind() == Clue.ACHIEVED && clues.has(Clue.OTHER_ASPECT) && clues.has(Clue.FOREIGN_WORDS));
    }

    /** The item's own file told of that before the day for which the item is planned. */
    private boolean wasPlannedAfterTheNews() {
        Dated told = evidence.time();
        return told != null
                && evidence.sharesFileWith(line)
                && !evidence.is(Form.RECORD)
                && item.passage().dates().stream()
                        .anyMatch(date -> date.isCalendarDay()
                                && date.resolve(line.anchor()).isAfter(told.date()));
    }

    private List<Link> links(double confidence) {
        SlotKey slot = SlotNames.key("status", item.name());
        Claim newer =
                evidence.claim(sentence.span(), slot, ClosedWording.status(line, evidence, closing.phrase()), null);
        String quote = Quotes.of(evidence.wording().whole(), sentence);
        Message reason = ownBody
                ? Message.of("notes.label", evidence.place(), quote)
                : Message.of("notes.closed", evidence.place(), quote, Quotes.shared(line, shared));
        List<Link> links = new ArrayList<>(List.of(item.closedBy(newer, confidence, reason)));
        for (OpenItem summary : openSummaries()) {
            links.add(summary.closedBy(
                    newer, confidence, Message.of("notes.closedCopy", line.place(), evidence.place())));
        }
        return links;
    }

    /** The open description and index line of its topic, unless another line of the body is open too. */
    private List<OpenItem> openSummaries() {
        List<Entry> open = notebook.topicOf(line).stream()
                .filter(entry -> !entry.equals(line)
                        && entry.isStanding()
                        && entry.wording().whole().has(Cue.OPEN))
                .toList();
        return open.stream().allMatch(Entry::isSummary)
                ? open.stream().flatMap(entry -> OpenItem.of(entry).stream()).toList()
                : List.of();
    }
}
