package ghostlight.ui.lists;

import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.Shell;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** A list that is searched, filtered and sorted off the FX thread, and keeps its selection through a new audit. */
public final class Listing<T> {
    public final StringProperty search = new SimpleStringProperty("");
    public final ObjectProperty<Filter<T>> filter = new SimpleObjectProperty<>();
    /** Null keeps the order in which the items were given. */
    public final ObjectProperty<@Nullable Comparator<T>> order = new SimpleObjectProperty<>();

    public final ObjectProperty<List<T>> rows = new SimpleObjectProperty<>(List.of());
    /** Null only while there are no rows. */
    public final ObjectProperty<@Nullable T> selected = new SimpleObjectProperty<>();
    /** How many items there are before search and filter; below 0 until the first have been loaded. */
    public final IntegerProperty total = new SimpleIntegerProperty(-1);

    private final List<Filter<T>> filters;
    private final Function<T, String> keyOf;
    private final Function<T, String> wordsOf;
    private final Latest loading;
    private final Latest searching;
    private @Nullable SearchIndex<T> index;
    private @Nullable Predicate<T> awaited;
    private boolean reloading;
    private boolean keepsPlace;

    private record Found<T>(List<T> rows, Optional<T> choice) {}

    /** @param filters the first lets everything through */
    public Listing(Shell shell, List<Filter<T>> filters, Function<T, String> keyOf, Function<T, String> wordsOf) {
        this.filters = filters;
        this.keyOf = keyOf;
        this.wordsOf = wordsOf;
        loading = shell.latest();
        searching = shell.latest();
        filter.set(filters.get(0));
        Stream.<Observable>of(search, filter, order).forEach(input -> input.addListener(changed -> narrow(false)));
    }

    /** {@code items} is called on another thread. */
    public void load(Supplier<List<T>> items) {
        reloading = true;
        loading.run(progress -> new SearchIndex<>(items.get(), wordsOf), loaded -> {
            reloading = false;
            index = loaded;
            narrow(true);
        });
    }

    /** Selects the first such item, and drops the search and filter if they hide it. */
    public void reveal(Predicate<T> wanted) {
        if (rows.get().stream().noneMatch(wanted)) {
            showAll();
        }
        awaited = wanted;
        narrow(false);
    }

    public void showAll() {
        showOnly(filters.get(0));
    }

    /** Anything that is not one of its filters is passed over. */
    public void showOnly(Object wanted) {
        filters.stream().filter(wanted::equals).forEach(found -> {
            search.set("");
            filter.set(found);
        });
    }

    List<Filter<T>> filters() {
        return filters;
    }

    /** True while the rows of a new audit arrive, which must not scroll the list. */
    boolean keepsPlace() {
        return keepsPlace;
    }

    private void narrow(boolean reloaded) {
        SearchIndex<T> searched = index;
        if (searched == null) {
            return;
        }
        String words = search.get();
        Filter<T> wanted = filter.get();
        Comparator<T> sorting = order.get();
        // What is awaited may be among the new items only.
        Predicate<T> sought = reloading ? null : awaited;
        T before = selected.get();
        searching.run(
                progress -> {
                    Stream<T> matches = searched.find(words).stream().filter(wanted);
                    List<T> found = (sorting == null ? matches : matches.sorted(sorting)).toList();
                    return new Found<>(found, choose(found, sought, before));
                },
                found -> {
                    T now = selected.get();
                    Optional<T> choice = Objects.equals(now, before) ? found.choice : choose(found.rows, sought, now);
                    awaited = sought == null ? awaited : null;
                    keepsPlace = reloaded && sought == null;
                    total.set(searched.items().size());
                    rows.set(found.rows);
                    selected.set(choice.orElse(null));
                    keepsPlace = false;
                });
    }

    /** The sought row, or else the one that was selected, or else the first. */
    private Optional<T> choose(List<T> found, @Nullable Predicate<T> sought, @Nullable T before) {
        return Optional.ofNullable(sought)
                .flatMap(wanted -> found.stream().filter(wanted).findFirst())
                .or(() -> Optional.ofNullable(before)
                        .map(keyOf)
                        .flatMap(key -> found.stream()
                                .filter(item -> keyOf.apply(item).equals(key))
                                .findFirst()))
                .or(() -> found.stream().findFirst());
    }
}
