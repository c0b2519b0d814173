package ghostlight.slots.notes.endings;

import ghostlight.language.Occurrences;
import ghostlight.language.Term;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import org.jspecify.annotations.Nullable;

/** The place where a line names a thing that is said to be gone. */
record Mention(Entry entry, Span span) {
    private static final int NEGATION_REACH = 12;

    String text() {
        return span.of(entry.wording().text());
    }

    boolean opensItsLine() {
        return entry.wording().passage(0, span.start()).stems().isEmpty();
    }

    /** The name, and the rest of its phrase. */
    Passage onward() {
        return entry.wording()
                .passage(span.start(), entry.wording().phraseAt(span).span().end());
    }

    /** Its line stands, was not written with or after the ending, and speaks as if the thing were still there. */
    boolean isOutdatedBy(Ending ending) {
        if (!entry.isStanding() || !ending.entry().mayFollow(entry) || ending.isWrittenWith(entry)) {
            return false;
        }
        String replacement = ending.replacement();
        return !isInAStory()
                && !knowsItIsGone()
                && (replacement == null || !Occurrences.contains(entry.wording().text(), replacement));
    }

    private boolean isInAStory() {
        Passage clause = entry.wording().clauseAt(span);
        return (clause.has(Cue.PAST) && !entry.wording().folded().contains(" be "))
                || didSomethingIn(clause)
                || (!entry.is(Form.HEADING) && entry.wording().opensWith(Cue.SOLVED))
                || entry.isUnder(Cue.HISTORY, Cue.REMOVED);
    }

    /** "mister-2 flooded the bench" */
    private boolean didSomethingIn(Passage clause) {
        return clause.terms().stream()
                        .filter(term -> term.span().start() == span.end() + 1)
                        .anyMatch(Term::isPastForm)
                && !clause.hasAny(Cue.RULE, Cue.RECURRING);
    }

    boolean knowsItIsGone() {
        Passage before = entry.wording().passage(Math.max(0, span.start() - NEGATION_REACH), span.start());
        return entry.wording().sentenceAt(span).hasAny(Cue.REMOVED, Cue.DROPPED, Cue.HISTORY, Cue.CHANGE)
                || before.has(Cue.NEGATION);
    }

    /** It tells of a fault or of work done, and stays true of its day. */
    boolean isInAReport() {
        return entry.wording().sentenceAt(span).isPast()
                || entry.wording().whole().has(Cue.LACK)
                || entry.isUnder(Cue.DONE, Cue.LACK, Cue.REPORT)
                || (entry.wording().isLabelled()
                        && Key.of(entry.wording().lead().text()).is(KeyWord.LABEL));
    }

    /** Where a successor's name could be put in; nowhere within a longer command. */
    @Nullable
    Span replaceable() {
        Wording wording = entry.wording();
        boolean inCommand = wording.isQuoted(span)
                && (wording.isQuoted(new Span(Math.max(0, span.start() - 2), span.end()))
                        || wording.isQuoted(new Span(span.start(), span.end() + 2)));
        return inCommand ? null : span;
    }

    /** One name in a list goes alone; otherwise the rule that it is part of goes. */
    Span reach() {
        Wording wording = entry.wording();
        Passage phrase = wording.phraseAt(span);
        boolean listed = phrase.terms().stream().allMatch(term -> term.span().overlaps(span))
                && !phrase.span().overlaps(wording.lead().span());
        if (listed || entry.isSummary()) {
            return phrase.span();
        }
        return wording.sentences().size() == 1
                ? Span.whole(entry.memory().text())
                : wording.sentenceAt(span).span();
    }
}
