package ghostlight.slots.notes.closures;

import ghostlight.model.Form;
import ghostlight.slots.notes.evidence.Lead;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.reading.Cue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Open items that a later line may close, in shared words. The latest word on the matter decides. */
public final class Closures {
    private static final int CANDIDATES = 10;
    /** A later line that still calls the matter open needs this share of the closing line's match to overrule it. */
    private static final double RIVAL_SHARE = 0.6;

    /** News is often told again the next day; what is done on this many days is a routine. */
    private static final int DAYS_OF_A_CHORE = 3;

    private final Notebook notebook;
    private final Sentry sentry;

    public Closures(Notebook notebook) {
        this.notebook = notebook;
        sentry = notebook.sentry();
    }

    public void search(Consumer<Lead> found) {
        notebook.flatMap(notebook.standing(), this::leadsOn, found);
    }

    private List<Lead> leadsOn(Entry entry) {
        List<Lead> leads = new ArrayList<>();
        OpenItem.of(entry)
                .filter(item -> !entry.is(Form.HEADING)
                        && !isOldAnalysis(entry)
                        && !isStillAhead(item)
                        && !(notebook.isVast() && item.openness() == OpenItem.Openness.LACK))
                .ifPresent(item -> search(item, leads::add));
        boolean chore = isDoneAgainAndAgain(leads);
        leads.forEach(lead -> lead.clues().onlyAskIf(chore));
        return leads;
    }

    private static boolean isDoneAgainAndAgain(List<Lead> leads) {
        return leads.stream()
                        .filter(lead -> lead.clues().has(Clue.RESTATED))
                        .map(lead -> Objects.requireNonNull(lead.evidence()).time())
                        .distinct()
                        .count()
                >= DAYS_OF_A_CHORE;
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
                Closing.strongestIn(evidence, item)
                        .map(closing -> new Closure(item, evidence, closing, notebook))
                        .filter(Closure::isPossible)
                        .ifPresent(closure -> found.accept(closure.lead(bodyIsOpen)));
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
        return evidence.wording().opensWith(Cue.OPEN)
                || (evidence.isUnder(Cue.OPEN, Cue.NEXT)
                        && !evidence.isUnder(Cue.DONE)
                        && !evidence.wording().whole().has(Cue.DONE))
                || (evidence.wording().whole().has(Cue.OPEN)
                        && evidence.wording().clauses().stream()
                                .anyMatch(clause -> clause.has(Cue.OPEN)
                                        && (clause.stems().size() <= 2
                                                || !Collections.disjoint(item.stems(), clause.stems()))));
    }
}
