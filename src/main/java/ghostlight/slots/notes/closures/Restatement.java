package ghostlight.slots.notes.closures;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** News that may be an open item over again, as finished: "[ ] Fit the rain sensor", then "Rain sensor fitted". */
record Restatement(OpenItem item, Entry evidence, Closing closing, Sentry sentry) {
    /** The weight of two rare words. */
    private static final double LONG_NAME = 1.3;

    private static final Pattern MEANS = Pattern.compile(" (?:via|using|from) ");

    /** The news gives the item's whole name and little else, and says outright that it is finished. */
    boolean closesByName(boolean sameTicket) {
        if (!isPlainlyOpen() || !isPlainlyFinished()) {
            return false;
        }
        Passage named = withoutMeans();
        boolean ownField = item.passage().isBareField() && evidence.wording().isBareField();
        Set<String> given = ownField ? evidence.parentStems() : named.stems();
        double nameWeight = sentry.weight(item.head());
        return nameWeight >= LONG_NAME
                && item.head().stream().allMatch(stem -> isAmong(stem, given))
                && (sameTicket || sentry.weight(otherWords(given)) <= nameWeight / 2);
    }

    /** The news up to the end of its closing phrase, less any "via …". */
    private Passage withoutMeans() {
        Span phrase = closing.phrase().span();
        Matcher means = MEANS.matcher(evidence.wording().folded()).region(phrase.start(), phrase.end());
        boolean cut = means.find()
                && evidence.wording().passage(0, means.start()).stems().containsAll(item.head());
        return evidence.wording().passage(0, cut ? means.start() : phrase.end());
    }

    private boolean isPlainlyOpen() {
        return item.openness() != OpenItem.Openness.LACK
                && Lengths.isBrief(item.entry())
                && !item.tellsOfSuccess()
                && !item.entry().isUnder(Cue.RECURRING);
    }

    /** A tick or a lesser word of success finishes only a task; a project has many steps. */
    private boolean isPlainlyFinished() {
        Clue kind = closing.kind();
        boolean tickedOff = item.entry().wording().isEmptyBox()
                && (kind == Clue.TICKED || kind == Clue.ACHIEVED)
                && !closing.phrase().has(Cue.EFFORT);
        return (kind == Clue.SOLVED || kind == Clue.CARRIED_OUT || tickedOff || suppliesTheLack())
                && !evidence.wording().whole().hasAny(Cue.OPEN, Cue.NEXT, Cue.FUTURE, Cue.HEDGE, Cue.NEGATION);
    }

    /** "not configured", then "configured"; 未配置, then 已配置. */
    private boolean suppliesTheLack() {
        String line = item.entry().wording().folded();
        return closing.kind() == Clue.ACHIEVED
                && closing.phrase().spansOf(Cue.DONE).stream()
                        .map(word -> word.of(evidence.wording().folded()).replace("已", ""))
                        .anyMatch(word ->
                                Stream.of("not ", "not yet ", "未", "待").anyMatch(not -> line.contains(not + word)));
    }

    private Set<String> otherWords(Set<String> given) {
        Passage told = evidence.wording().whole();
        Set<String> others = new HashSet<>(given);
        others.removeIf(stem -> item.entry().knows(stem) || isAmong(stem, item.stems()));
        told.terms().stream()
                .filter(term -> told.isCue(term.span()))
                .map(Term::stem)
                .forEach(others::remove);
        return others;
    }

    /** A pair of Chinese characters may straddle two words that the other line has in another order. */
    private static boolean isAmong(String stem, Set<String> stems) {
        return stems.contains(stem)
                || (Scripts.hasHan(stem)
                        && stem.chars().allMatch(c -> stems.stream().anyMatch(other -> other.indexOf(c) >= 0)));
    }
}
