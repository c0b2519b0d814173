package ghostlight.slots.notes.reading;

import ghostlight.language.DateMention;
import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Span;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** A stretch of a memory's text, with the cues, terms and dates that lie in it. */
public final class Passage {
    private static final int LONGEST_LABEL = 30;
    private static final int NEGATION_REACH = 16;
    private static final int CHINESE_NEGATION_REACH = 3;

    private final Wording wording;
    private final Span span;
    private final Set<Cue> cues = EnumSet.noneOf(Cue.class);
    private volatile @Nullable Set<String> stems;

    Passage(Wording wording, Span span) {
        this.wording = wording;
        this.span = span;
        for (Phrases.Match<Cue> match : wording.cues()) {
            if (span.contains(match.span())) {
                cues.addAll(match.labels());
            }
        }
    }

    public Span span() {
        return span;
    }

    public String text() {
        return span.of(wording.text());
    }

    public boolean has(Cue cue) {
        return cues.contains(cue);
    }

    public boolean hasAny(Cue... wanted) {
        for (Cue cue : wanted) {
            if (cues.contains(cue)) {
                return true;
            }
        }
        return false;
    }

    /** Where the words of that cue stand. */
    public List<Span> spansOf(Cue cue) {
        if (!has(cue)) {
            return List.of();
        }
        return wording.cues().stream()
                .filter(match -> match.labels().contains(cue) && span.contains(match.span()))
                .map(Phrases.Match::span)
                .toList();
    }

    /** Some cue covers a part of these words. */
    public boolean isCue(Span words) {
        return wording.cues().stream()
                .anyMatch(cue -> cue.span().overlaps(words) && !cue.labels().contains(Cue.NONE));
    }

    /** A word of negation stands shortly before that cue. */
    public boolean negates(Cue cue) {
        return spansOf(Cue.NEGATION).stream()
                .anyMatch(not -> spansOf(cue).stream().anyMatch(word -> reaches(not, word)));
    }

    private boolean reaches(Span negation, Span word) {
        int reach = Scripts.isHan(wording.text().charAt(negation.start())) ? CHINESE_NEGATION_REACH : NEGATION_REACH;
        return word.start() >= negation.end()
                && word.start() - negation.end() <= reach
                && wording.folded().lastIndexOf(',', word.start()) < negation.end();
    }

    public List<Term> terms() {
        return wording.terms().stream()
                .filter(term -> span.contains(term.span()))
                .toList();
    }

    public Set<String> stems() {
        Set<String> known = stems;
        if (known == null) {
            Set<String> found = new LinkedHashSet<>();
            for (Term term : wording.terms()) {
                if (span.contains(term.span())) {
                    found.add(term.stem());
                }
            }
            known = SmallSet.copyOf(found);
            stems = known;
        }
        return known;
    }

    /** It opens with "Status:" or the like, and so is about whatever it stands under. */
    public boolean isBareField() {
        int end = Math.min(span.end(), span.start() + LONGEST_LABEL);
        int word = Math.max(
                wording.folded().lastIndexOf("stat", end), wording.folded().lastIndexOf("状态", end));
        if (word < span.start()) {
            return false;
        }
        Matcher colon = Wording.COLON.matcher(wording.text()).region(span.start(), end);
        return colon.find()
                && Key.of(wording.undated().substring(span.start(), colon.start()))
                        .parts()
                        .equals(Set.of(Key.STATUS));
    }

    public List<DateMention> dates() {
        return wording.dates().stream()
                .filter(date -> span.contains(date.span()))
                .toList();
    }

    /** It tells of something that has happened. */
    public boolean isPast() {
        return hasAny(Cue.PAST, Cue.DONE, Cue.HISTORY) || terms().stream().anyMatch(Term::isPastForm);
    }

    /** It says what might or will be, and not what is. */
    public boolean isTentative() {
        return hasAny(Cue.HEDGE, Cue.FUTURE) || wording.asksAt(span);
    }
}
