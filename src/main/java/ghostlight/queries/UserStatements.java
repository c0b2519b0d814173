package ghostlight.queries;

import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The values that the user gives to slots in one turn. */
final class UserStatements {
    private static final int MAX_CLAUSES = 20;
    private static final int LONGEST_CLAUSE = 300;

    private final Exchange exchange;
    private final SlotIndex index;
    private final String text;

    UserStatements(Exchange exchange, SlotIndex index) {
        this.exchange = exchange;
        this.index = index;
        this.text = exchange.turn().text();
    }

    List<SaidValue> saidValues() {
        Asking asking = Asking.of(text);
        Optional<SlotWords> corrected = correctedSlot();
        return Prose.clausesOutsideCode(text).stream()
                .limit(MAX_CLAUSES)
                .filter(clause -> clause.length() <= LONGEST_CLAUSE && isAsserted(clause, asking))
                .flatMap(clause -> valueIn(clause, corrected).stream())
                .toList();
    }

    private boolean isAsserted(Span clause, Asking asking) {
        String words = clause.of(text);
        boolean ordersAChange =
                Wording.CHANGE.starts(Asking.withoutOpeners(words)) && Wording.FIRST_PERSON.occursIn(words);
        return (!asking.covers(clause) || ordersAChange)
                && !Wording.PLAN.occursIn(words)
                && !Wording.SUPPOSING.occursIn(words)
                && !Wording.PAST.occursIn(words);
    }

    /** The slot of the question just answered, if this turn objects to the answer. */
    private Optional<SlotWords> correctedSlot() {
        if (!Wording.DENIAL.starts(text)) {
            return Optional.empty();
        }
        return exchange.previous(Integer.MAX_VALUE).flatMap(asked -> new SlotChooser(index).choose(asked));
    }

    private Optional<SaidValue> valueIn(Span clause, Optional<SlotWords> corrected) {
        String words = clause.of(text);
        List<SlotWords> changed = Wording.CHANGE.occursIn(words) ? index.statedIn(words) : List.of();
        Stream<SaidValue> named = index.candidates(Question.of(words)).stream()
                .filter(fit -> fit.namesAttribute() || changed.contains(fit.slot()))
                .sorted(Comparator.comparingDouble(Fit::score).reversed())
                .filter(fit -> !fit.namesAttribute() || !fit.isAboutAnother())
                .limit(1)
                .flatMap(fit -> given(clause, fit.slot(), false)
                        .filter(found -> changed.contains(fit.slot()) || isSurelyAbout(fit.slot(), clause, found))
                        .stream());
        return named.findFirst().or(() -> corrected.flatMap(slot -> given(clause, slot, true)));
    }

    /** The new value is unknown to the slot, so only the words before it can show which slot is meant. */
    private boolean isSurelyAbout(SlotWords slot, Span clause, SaidValue told) {
        Question subject = Question.of(text.substring(
                clause.start(), Objects.requireNonNull(told.span()).start()));
        return index.fit(subject, slot).grade() == Fit.Grade.SURE;
    }

    private Optional<SaidValue> given(Span clause, SlotWords slot, boolean implied) {
        String words = clause.of(text);
        SlotValues values = index.valuesOf(slot);
        return GivenValue.in(words, slot, values, implied)
                .filter(given -> !Wording.NEGATION.occursIn(words.substring(
                        words.lastIndexOf(',', given.span().start()) + 1,
                        given.span().start())))
                .filter(given -> given.known() || isClearly(given, words, implied))
                .map(given -> new SaidValue(
                        SaidValue.Source.USER,
                        slot.slot(),
                        given.value(),
                        exchange.conversation().id(),
                        exchange.turn().number(),
                        exchange.time(),
                        new Span(
                                clause.start() + given.span().start(),
                                clause.start() + given.span().end()),
                        words,
                        List.of()));
    }

    /** "My diet is terrible" has the form of "my diet is vegan", so plain words count only with a word of change. */
    private static boolean isClearly(GivenValue given, String clause, boolean implied) {
        boolean plainWords = ValueShape.of(given.value()) == ValueShape.WORDS;
        String lead = clause.substring(0, given.span().start());
        return !plainWords
                || (Wording.REPLACING.occursIn(lead) && Wording.CHANGE.occursIn(clause))
                || (implied && Wording.LINK.ends(lead) && Scripts.hasHan(lead));
    }
}
