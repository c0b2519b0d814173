package ghostlight.slots.notes.closures;

import ghostlight.language.Scripts;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The phrase by which a later line may close an open item.
 *
 * @param kind null where no word says so, and the line only speaks of the matter as of a fact
 */
record Closing(Passage phrase, @Nullable Clue kind) {
    /** From the weakest word to the strongest. */
    private static final List<Clue> KINDS =
            List.of(Clue.HAPPENED, Clue.TICKED, Clue.GIVEN_UP, Clue.ACHIEVED, Clue.SOLVED, Clue.CARRIED_OUT);

    /** Standing with the shared words outweighs two steps of force. */
    private static final double NEARNESS = 2.5;

    private static final Pattern CHINESE_RESULT =
            Pattern.compile("\\p{IsHan}(?:完|好|上|到|出去?|下来|掉|通)了|\\p{IsHan}完(?![整全善美])|已经?\\p{IsHan}");
    private static final Pattern IS_IN = Pattern.compile("\\b(?:in|live|up|out|here|ok|sorted)$");

    static Optional<Closing> strongestIn(Entry evidence, OpenItem item) {
        return evidence.wording().phrases().stream()
                .flatMap(phrase -> in(phrase, evidence, item).stream())
                .max(Comparator.comparingDouble(closing -> closing.force() + (closing.isNear(item) ? NEARNESS : 0)));
    }

    private static Optional<Closing> in(Passage phrase, Entry evidence, OpenItem item) {
        if (phrase.hasAny(Cue.OPEN, Cue.NEXT, Cue.RULE, Cue.UNDONE) || phrase.isTentative()) {
            return Optional.empty();
        }
        return Optional.of(new Closing(phrase, kindOf(phrase, evidence, item)));
    }

    private static @Nullable Clue kindOf(Passage phrase, Entry evidence, OpenItem item) {
        boolean negated = phrase.has(Cue.NEGATION);
        if (!negated && carriesOut(phrase, item)) {
            return Clue.CARRIED_OUT;
        }
        if (phrase.has(Cue.DONE) && !phrase.negates(Cue.DONE)) {
            String word = Quotes.cue(evidence, phrase, Cue.DONE);
            if (!Character.isLetter(word.charAt(0))) {
                return Clue.TICKED;
            }
            // The item itself may say "built, but blocked".
            if (!item.tellsOfSuccess() || !item.entry().wording().folded().contains(Scripts.fold(word))) {
                return phrase.has(Cue.SOLVED) ? Clue.SOLVED : Clue.ACHIEVED;
            }
        }
        if (phrase.has(Cue.DROPPED)
                && !phrase.negates(Cue.DROPPED)
                && !item.entry().wording().whole().has(Cue.DROPPED)) {
            return 2 * Overlap.common(item.head(), phrase.stems()).size()
                            >= item.head().size()
                    ? Clue.GIVEN_UP
                    : null;
        }
        String words = phrase.span().of(evidence.wording().folded());
        if (!negated
                && (CHINESE_RESULT.matcher(words).find() || IS_IN.matcher(words).find())) {
            return Clue.ACHIEVED;
        }
        return !negated && !phrase.has(Cue.HISTORY) && (phrase.isPast() || phrase.has(Cue.CHANGE))
                ? Clue.HAPPENED
                : null;
    }

    /** "Book the van", then "van booked". */
    private static boolean carriesOut(Passage phrase, OpenItem item) {
        return item.action()
                .filter(verb -> phrase.terms().stream()
                        .anyMatch(term -> term.stem().equals(verb.stem())
                                && !term.word().equals(verb.word())
                                && (term.word().endsWith("ed")
                                        ? term.word().length() <= verb.word().length() + "ped".length()
                                        : !term.word().startsWith(term.stem()))
                                && !term.word().endsWith("ing")
                                && !term.word().endsWith("s")))
                .isPresent();
    }

    /** The word of success stands with the shared words, or alone. */
    boolean isNear(OpenItem item) {
        return (kind != null
                        && phrase.terms().stream()
                                        .filter(term -> !phrase.isCue(term.span()))
                                        .count()
                                <= 1)
                || !Collections.disjoint(item.stems(), phrase.stems());
    }

    /** It says that something happened at most, and not that anything succeeded. */
    boolean isWeak() {
        return kind == null || kind == Clue.HAPPENED;
    }

    private int force() {
        return kind == null ? 0 : 1 + KINDS.indexOf(kind);
    }
}
