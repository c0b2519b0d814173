package ghostlight.queries;

import ghostlight.queries.SlotValues.Found;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the slot whose value an answer put to use, though the query never named it: "Send me the receipt". */
record Uses(SlotIndex index, Exchange exchange, Asking asking) {
    /** An address, a host or a long number, which no answer holds by chance. */
    private static final Pattern SPECIFIC = Pattern.compile("@|\\p{L}-\\d|\\d{3}[- ]?\\d{4}|^\\d+ \\p{Lu}|[路街巷道]\\d+号");

    /** One whose old value was used comes first. */
    Optional<SlotWords> slot() {
        Stream<SlotWords> named = index.candidates(Question.of(asking.text())).stream()
                .filter(Fit::namesSlot)
                .map(Fit::slot);
        return Stream.concat(index.statedIn(exchange.answerText()).stream(), named)
                .distinct()
                .filter(slot -> !used(slot).isEmpty())
                .min(Comparator.comparing(slot -> used(slot).stream().allMatch(found -> slot.holds(found.value()))));
    }

    private List<Found> used(SlotWords slot) {
        SlotValues values = index.valuesOf(slot);
        String answer = exchange.answerText();
        boolean fromTheUser = !values.in(asking.message()).isEmpty();
        boolean foreign = index.fit(Question.of(asking.text()), slot).isAboutAnother();
        return fromTheUser || foreign
                ? List.of()
                : values.in(answer).stream()
                        .filter(found -> !found.labelled()
                                && comesFromMemory(slot, found, found.clause().of(answer)))
                        .toList();
    }

    private boolean comesFromMemory(SlotWords slot, Found found, String clause) {
        Fit fit = index.fit(Question.of(clause), slot);
        if (fit.namesAttribute() && fit.isAboutAnother()) {
            return false;
        }
        boolean addressed = Wording.SECOND_PERSON.occursIn(clause);
        boolean personal = asking.isRequest() || Wording.FIRST_PERSON.occursIn(asking.text());
        boolean specific = SPECIFIC.matcher(found.value()).find();
        if (wasFetched(slot)) {
            boolean named = !slot.isPersonal()
                    && (fit.namesSlot()
                            || index.fit(Question.of(asking.text()), slot).namesSlot());
            return !found.lowerCased() && (named || (found.distinctive() && (personal || addressed || specific)));
        }
        return found.distinctive()
                && ((addressed && fit.namesAttribute())
                        || (personal && (specific || (fit.namesWholeSlot() && !slot.isPersonal()))));
    }

    private boolean wasFetched(SlotWords slot) {
        return !Recalled.of(exchange.fetched(), exchange, slot.slot(), index.analysis())
                .memories()
                .isEmpty();
    }
}
