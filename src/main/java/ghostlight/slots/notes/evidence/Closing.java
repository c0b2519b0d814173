package ghostlight.slots.notes.evidence;

import ghostlight.language.Occurrences;
import ghostlight.language.Scripts;
import ghostlight.language.Terms;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The phrase by which a later line may close an open item.
 *
 * @param word the one that says so
 * @param force 0 for an ordinary word of success; less for a mere past tense
 */
record Closing(Passage phrase, String word, double force) {
    private static final double SAME_VERB = 0.3;
    private static final double PAST_TENSE = -0.5;
    private static final Pattern PART_OF_WHOLE = Pattern.compile("\\d(?: of | out of |/)\\d|\\d%");

    static Optional<Closing> in(Passage phrase, Entry evidence, OpenItem item) {
        if (phrase.hasAny(Cue.OPEN, Cue.NEXT, Cue.RULE, Cue.UNDONE)
                || phrase.isTentative()
                || OpenItem.opensWith(evidence, Cue.OPEN)) {
            return Optional.empty();
        }
        Optional<Closing> carriedOut = phrase.has(Cue.NEGATION) ? Optional.empty() : carriedOut(phrase, item);
        return carriedOut.or(() -> cued(phrase, evidence, item)).or(() -> pastTense(phrase, evidence));
    }

    /** "Book the van", then "van booked". */
    private static Optional<Closing> carriedOut(Passage phrase, OpenItem item) {
        return item.action()
                .flatMap(verb -> phrase.terms().stream()
                        .filter(term -> term.stem().equals(verb.stem())
                                && !term.word().equals(verb.word())
                                && (term.word().endsWith("ed") || !term.word().startsWith(term.stem()))
                                && !term.word().endsWith("ing")
                                && !term.word().endsWith("s"))
                        .findFirst()
                        .map(term -> new Closing(phrase, term.word(), SAME_VERB)));
    }

    private static Optional<Closing> cued(Passage phrase, Entry evidence, OpenItem item) {
        boolean done = phrase.has(Cue.DONE) && !phrase.negates(Cue.DONE);
        boolean dropped = phrase.has(Cue.DROPPED)
                && !phrase.negates(Cue.DROPPED)
                && 2 * Closures.common(item.head(), phrase.stems()).size()
                        >= item.head().size();
        if (!done && !dropped) {
            return Optional.empty();
        }
        String word = Quotes.cue(evidence, phrase, done ? Cue.DONE : Cue.DROPPED);
        // The item itself may say "built, but blocked", or be about "cancelled classes".
        boolean repeats = Occurrences.contains(item.entry().wording().text(), word)
                || (!done && item.stems().contains(Terms.stem(word)));
        return repeats ? Optional.empty() : Optional.of(new Closing(phrase, word, 0));
    }

    private static Optional<Closing> pastTense(Passage phrase, Entry evidence) {
        boolean happened = (phrase.isPast() || phrase.has(Cue.CHANGE))
                && !phrase.hasAny(Cue.NEGATION, Cue.HISTORY, Cue.DONE, Cue.DROPPED);
        return happened
                        && evidence.time() != null
                        && !evidence.wording()
                                .whole()
                                .hasAny(Cue.EFFORT, Cue.SAME, Cue.OPEN, Cue.UNDONE, Cue.HEDGE, Cue.FUTURE)
                        && !PART_OF_WHOLE.matcher(evidence.wording().undated()).find()
                ? Optional.of(new Closing(phrase, Scripts.hasHan(phrase.text()) ? "已完成" : "done", PAST_TENSE))
                : Optional.empty();
    }
}
