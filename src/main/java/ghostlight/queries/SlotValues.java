package ghostlight.queries;

import ghostlight.language.Dates;
import ghostlight.language.Occurrences;
import ghostlight.language.Scripts;
import ghostlight.language.Spans;
import ghostlight.model.Keys;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Finds the values of one slot in a text. */
final class SlotValues {
    /**
     * @param value as the slot has it
     * @param distinctive it would hardly be there by chance, as "12" or "open" would
     * @param lowerCased it is a name, written here as an ordinary word
     * @param labelled the words around it mark it as history
     */
    record Found(String value, Span span, Span clause, boolean distinctive, boolean lowerCased, boolean labelled) {
        boolean is(String other) {
            return Keys.fold(value).equals(Keys.fold(other));
        }
    }

    /** @param partial only a part of a name, which counts where it has its capital */
    private record Spelling(String written, String value, boolean partial) {}

    private static final int SHORTEST_DISTINCTIVE = 3;
    private static final int NEIGHBOURS = 4;

    private final List<Spelling> longestFirst = new ArrayList<>();

    SlotValues(List<String> all) {
        Map<String, String> values = new LinkedHashMap<>();
        all.forEach(value -> values.putIfAbsent(Keys.fold(value), value));
        List<String> folded = List.copyOf(values.keySet());
        for (int i = 0; i < folded.size(); i++) {
            List<String> others = new ArrayList<>(
                    folded.subList(Math.max(0, i - NEIGHBOURS), Math.min(folded.size(), i + NEIGHBOURS)));
            others.remove(folded.get(i));
            String value = Objects.requireNonNull(values.get(folded.get(i)));
            Spellings.of(folded.get(i), others)
                    .forEach(written -> longestFirst.add(new Spelling(written, value, false)));
            Spellings.partsOfName(value, others)
                    .forEach(written -> longestFirst.add(new Spelling(written, value, true)));
        }
        longestFirst.removeIf(
                spelling -> !spelling.value().equals(values.getOrDefault(spelling.written(), spelling.value())));
        longestFirst.sort(
                Comparator.comparingInt(spelling -> -spelling.written().length()));
    }

    /** In the text's order. A value inside a longer one, as York is in New York, does not count. */
    List<Found> in(String text) {
        String folded = Scripts.fold(text);
        TreeMap<Span, Spelling> hits = new TreeMap<>(Comparator.comparingInt(Span::start));
        for (Spelling spelling : longestFirst) {
            if (folded.contains(spelling.written())) {
                Occurrences.find(text, spelling.written()).stream()
                        .filter(span -> !spelling.partial() || standsAsName(text, span))
                        .filter(span -> hits.keySet().stream().noneMatch(span::overlaps))
                        .forEach(span -> hits.put(span, spelling));
            }
        }
        if (hits.isEmpty()) {
            return List.of();
        }
        List<Span> clauses = Prose.clauses(text);
        List<Found> found = new ArrayList<>();
        hits.forEach((span, spelling) -> {
            Span clause = Spans.widened(span, clauses);
            boolean labelled = HistoryLabels.marks(text, clause, span, hits.lowerKey(span), hits.higherKey(span));
            boolean lowerCased = lacksItsCapital(text, span, spelling);
            found.add(new Found(
                    spelling.value(), span, clause, isDistinctive(spelling) && !lowerCased, lowerCased, labelled));
        });
        return found;
    }

    /** Another capital right after it makes it part of another name. */
    private static boolean standsAsName(String text, Span span) {
        boolean goesOn = Scripts.at(text, span.end()) == ' ' && Character.isUpperCase(Scripts.at(text, span.end() + 1));
        return Character.isUpperCase(text.charAt(span.start())) && !goesOn;
    }

    /** From a writer who uses capitals, "basic" is not the plan called Basic. */
    private static boolean lacksItsCapital(String text, Span span, Spelling spelling) {
        return Character.isUpperCase(Scripts.at(spelling.value(), 0))
                && Keys.fold(spelling.value()).equals(spelling.written())
                && span.of(text).equals(spelling.written())
                && Character.isUpperCase(text.charAt(0));
    }

    private static boolean isLongEnough(String word) {
        boolean code = Character.isLetter(Scripts.at(word, 0)) && Character.isDigit(Scripts.at(word, 1));
        return word.length() >= SHORTEST_DISTINCTIVE || code || (word.length() > 1 && Scripts.hasHan(word));
    }

    private static boolean isDistinctive(Spelling spelling) {
        String written = spelling.written();
        return isLongEnough(written)
                && isLongEnough(spelling.value())
                && !spelling.partial()
                && !Wording.EVERYDAY.is(written)
                && Dates.in(written).stream().noneMatch(date -> date.span().length() == written.length());
    }
}
