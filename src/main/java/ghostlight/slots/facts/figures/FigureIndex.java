package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.people.Said;
import ghostlight.slots.facts.prose.TopicIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The figures that nothing has replaced yet, by their dimension and their words. */
final class FigureIndex {

    private final Map<Measure.Dimension, TopicIndex<Said<Figure>>> indexes = new EnumMap<>(Measure.Dimension.class);

    /** A figure of two dimensions may be replaced through one, and still be found through the other. */
    private final Set<Said<Figure>> replaced = Collections.newSetFromMap(new IdentityHashMap<>());

    void add(Said<Figure> said) {
        said.what()
                .dimensions()
                .forEach(dimension ->
                        indexOf(dimension).add(said, said.what().naming().context()));
    }

    /** Removes one of the latest candidates. */
    void remove(Said<Figure> candidate) {
        candidate.what().dimensions().forEach(dimension -> indexOf(dimension).remove(candidate));
        replaced.add(candidate);
    }

    List<Said<Figure>> candidatesFor(Figure figure) {
        List<Said<Figure>> found = new ArrayList<>();
        for (Measure.Dimension dimension : figure.dimensions()) {
            for (Said<Figure> older :
                    indexOf(dimension).candidates(figure.naming().context())) {
                boolean foundAlready = dimension != figure.dimension()
                        && older.what().dimensions().contains(figure.dimension());
                if (!foundAlready && !replaced.contains(older)) {
                    found.add(older);
                }
            }
        }
        return found;
    }

    private TopicIndex<Said<Figure>> indexOf(Measure.Dimension dimension) {
        return indexes.computeIfAbsent(dimension, unused -> new TopicIndex<>());
    }
}
