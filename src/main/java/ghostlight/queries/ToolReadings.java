package ghostlight.queries;

import ghostlight.model.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The values that tool results give to slots in the reply to one turn. */
final class ToolReadings {
    private static final int MAX_FIELDS = 60;
    private static final int LONGEST_FIELD = 200;
    private static final Pattern FIELD_END = Pattern.compile("[\\n{}\\[\\];；，]|,(?= ?[\"\\p{L}])");
    private static final Pattern KEY_JOINT = Pattern.compile("(?<=\\p{L})_(?=\\p{L}[\\p{L}_]{0,40}+\"? ?[:=])");

    private final Exchange exchange;
    private final SlotIndex index;

    ToolReadings(Exchange exchange, SlotIndex index) {
        this.exchange = exchange;
        this.index = index;
    }

    List<SaidValue> saidValues() {
        List<SaidValue> saidValues = new ArrayList<>();
        List<Turn> turns = exchange.reply().stream()
                .filter(turn -> !resultsOf(turn).isEmpty())
                .toList();
        Optional<SlotWords> asked = turns.isEmpty() ? Optional.empty() : new SlotChooser(index).choose(exchange);
        for (Turn turn : turns) {
            resultsOf(turn).forEach(result -> saidValues.addAll(read(result, turn, asked)));
        }
        return saidValues;
    }

    /** A result that recalls memories only repeats the store. */
    private static List<String> resultsOf(Turn turn) {
        return turn.speaker() == Turn.Speaker.TOOL && turn.recalls().isEmpty()
                ? List.of(turn.text())
                : turn.toolResults();
    }

    /** A result that gives one slot several values is a list, and settles nothing. */
    private List<SaidValue> read(String result, Turn turn, Optional<SlotWords> asked) {
        Map<String, List<SaidValue>> bySlot = FIELD_END
                .splitAsStream(result)
                .map(field -> KEY_JOINT
                        .matcher(field)
                        .replaceAll(" ")
                        .replace("\"", "")
                        .strip())
                .filter(field ->
                        !field.isEmpty() && field.length() <= LONGEST_FIELD && !Wording.FAILURE.occursIn(field))
                .limit(MAX_FIELDS)
                .flatMap(field -> read(field, turn, asked, result).stream())
                .collect(Collectors.groupingBy(told -> told.slot().id(), LinkedHashMap::new, Collectors.toList()));
        return bySlot.values().stream()
                .filter(same ->
                        same.stream().allMatch(other -> other.gives(same.get(0).value())))
                .map(same -> same.get(0))
                .toList();
    }

    private Optional<SaidValue> read(String field, Turn turn, Optional<SlotWords> asked, String result) {
        Set<String> keys = Sign.in(field).stream().map(Sign::key).collect(Collectors.toSet());
        List<SlotWords> named = index.withAttributeIn(keys).stream()
                .filter(slot -> asked.equals(Optional.of(slot)) || slot.isNarrowedBy(keys))
                .toList();
        if (named.isEmpty()) {
            return Optional.empty();
        }
        Question words = Question.of(field);
        return named.stream()
                .map(slot -> index.fit(words, slot))
                .filter(fit -> fit.namesAttribute() && (asked.equals(Optional.of(fit.slot())) || fit.namesWholeSlot()))
                .sorted(Comparator.comparingDouble(Fit::score).reversed())
                .filter(fit -> !fit.isAboutAnother())
                .findFirst()
                .map(Fit::slot)
                .flatMap(slot -> {
                    SlotValues values = index.valuesOf(slot);
                    List<String> answered = values.in(exchange.answerText()).stream()
                            .filter(found -> !found.labelled())
                            .map(SlotValues.Found::value)
                            .toList();
                    return GivenValue.in(field, slot, values, false)
                            .filter(given ->
                                    given.known() || values.in(result).stream().allMatch(SlotValues.Found::labelled))
                            .map(given -> new SaidValue(
                                    SaidValue.Source.TOOL,
                                    slot.slot(),
                                    given.value(),
                                    exchange.conversation().id(),
                                    turn.number(),
                                    exchange.time(),
                                    null,
                                    field,
                                    answered));
                });
    }
}
