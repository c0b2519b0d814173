package ghostlight.ui.lab;

import ghostlight.app.Lab;
import ghostlight.lab.Recipe;
import ghostlight.lab.Suite;
import ghostlight.model.Query;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What a person has chosen for the next run. */
final class Choices {
    /** In place of one query. */
    static final int ALL_QUERIES = -1;

    final Map<Suite, BooleanProperty> suites = new EnumMap<>(Suite.class);
    final ObjectProperty<Integer> samples = new SimpleObjectProperty<>(Recipe.SAMPLES);
    final ObjectProperty<Integer> lines = new SimpleObjectProperty<>(Recipe.LINES);
    final ObjectProperty<Integer> operations = new SimpleObjectProperty<>(Recipe.OPERATIONS);
    final ObjectProperty<Integer> seed = new SimpleObjectProperty<>(1);
    final ObjectProperty<Integer> maxTokens = new SimpleObjectProperty<>(Lab.DEFAULT_MAX_TOKENS);
    /** A position among the flagged queries. */
    final ObjectProperty<Integer> query = new SimpleObjectProperty<>(0);

    final BooleanProperty settled = new SimpleBooleanProperty();

    Choices() {
        Stream.of(Suite.values()).forEach(suite -> suites.put(suite, new SimpleBooleanProperty(true)));
    }

    /** Empty while no suite is ticked. */
    Optional<Recipe> recipe() {
        List<Suite> ticked = suites.entrySet().stream()
                .filter(suite -> suite.getValue().get())
                .map(Map.Entry::getKey)
                .toList();
        String language = Recipe.languageFor(Locale.getDefault(Locale.Category.DISPLAY));
        return ticked.isEmpty()
                ? Optional.empty()
                : Optional.of(new Recipe(ticked, samples.get(), seed.get(), lines.get(), operations.get(), language));
    }

    List<Query> among(List<Query> flagged) {
        return query.get() == ALL_QUERIES ? flagged : List.of(flagged.get(query.get()));
    }
}
