package ghostlight.slots.semantic;

import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Span;
import ghostlight.slots.facts.Dossier;
import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.FigureReader;
import ghostlight.slots.facts.figures.Measure.Dimension;
import ghostlight.slots.facts.figures.Succession;
import ghostlight.slots.facts.people.Said;
import ghostlight.slots.semantic.Neighbours.Near;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Pairs each value with the few earlier ones of its kind that are stated most alike. */
final class ValuePairs {
    private static final double LEAST_SIMILARITY = 0.25;
    private static final int MOST_PER_VALUE = 4;
    /** A memory with more values than this is a pasted table or document. */
    private static final int MOST_PER_MEMORY = 12;

    private ValuePairs() {}

    /** The pairs, with every sign that needs no entailment. */
    static List<ValuePair> in(Dossier dossier, WordLinks known, Scorers scorers, Progress progress) {
        List<Stated> values = valuesIn(dossier, scorers);
        Vectors vectors = scorers.embed(
                values.stream().flatMap(value -> value.texts().stream()).toList(), progress);
        List<ValuePair> pairs = nearest(values, vectors, dossier.profileValues());
        pairs.forEach(pair -> pair.compareWords(dossier.rarity(), known));
        return pairs;
    }

    private static List<ValuePair> nearest(
            List<Stated> oldestFirst, Vectors vectors, Map<String, List<Span>> profileValues) {
        Map<Dimension, Neighbours<Stated>> earlier = new EnumMap<>(Dimension.class);
        List<ValuePair> pairs = new ArrayList<>();
        for (Stated newer : oldestFirst) {
            Neighbours<Stated> index =
                    earlier.computeIfAbsent(newer.figure().dimension(), unused -> new Neighbours<>());
            float[] meaning = vectors.blend(newer.texts());
            if (mayReplace(newer.figure())) {
                List<Near<Stated>> candidates = index.near(meaning, LEAST_SIMILARITY).stream()
                        .filter(older -> Succession.leavesRoomFor(
                                newer.said(), older.item().said()))
                        .limit(MOST_PER_VALUE)
                        .toList();
                for (Near<Stated> older : candidates) {
                    ValuePair pair = new ValuePair(newer, older.item());
                    pair.compareMeanings(vectors, rivalOf(older.item(), candidates));
                    pairs.add(pair);
                }
            }
            // A profile's own rules say what replaces its values: a move to Leeds does not replace an employer.
            if (profileValues.getOrDefault(newer.memoryId(), List.of()).stream()
                    .noneMatch(newer.figure().valueSpan()::overlaps)) {
                index.add(newer, meaning);
            }
        }
        return pairs;
    }

    private static double rivalOf(Stated older, List<Near<Stated>> candidates) {
        return candidates.stream()
                .filter(other -> !other.item().memoryId().equals(older.memoryId()))
                .mapToDouble(Near::similarity)
                .max()
                .orElse(LEAST_SIMILARITY);
    }

    /** Names mostly stand side by side, as places visited do, so one replaces another only with words of change. */
    private static boolean mayReplace(Figure figure) {
        return figure.changes() || (figure.dimension() != Dimension.NAME && !figure.is(Figure.Trait.EPISODE));
    }

    private static List<Stated> valuesIn(Dossier dossier, Scorers scorers) {
        Predicate<Memory> read = memory -> memory.form() == Form.RECORD && scorers.reads(memory.text());
        List<Said<Figure>> names =
                dossier.readWith(memory -> read.test(memory) ? FigureReader.namesIn(memory.text()) : List.of());
        Map<String, Integer> perMemory = new HashMap<>();
        return Stream.concat(dossier.figures().stream().filter(said -> read.test(said.memory())), names.stream())
                .filter(said -> perMemory.merge(said.memory().id(), 1, Integer::sum) <= MOST_PER_MEMORY)
                .sorted(Said.oldestFirst())
                .map(Stated::new)
                .toList();
    }
}
