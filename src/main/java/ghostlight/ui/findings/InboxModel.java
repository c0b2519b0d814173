package ghostlight.ui.findings;

import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.ui.findings.Row.Item;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Shell;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Which findings the inbox lists, and which of them are selected. */
final class InboxModel {
    final ObjectProperty<FindingFilter> filter = new SimpleObjectProperty<>(FindingFilter.ALL);
    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<GroupBy> groupBy = new SimpleObjectProperty<>(GroupBy.NOTHING);
    final BooleanProperty showDecided = new SimpleBooleanProperty();
    final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Item>> selected = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Item>> all = new SimpleObjectProperty<>(List.of());
    final BooleanProperty loaded = new SimpleBooleanProperty();

    private final OpenStore store;
    /** What passes the search and the filter, by whether it is decided. */
    final ObjectProperty<Map<Boolean, List<Item>>> matches = new SimpleObjectProperty<>(Map.of());

    private List<Item> listed = List.of();
    private @Nullable Predicate<Finding> awaited;
    private @Nullable String returning;

    InboxModel(Queue queue, Shell shell) {
        store = shell.store();
        Stream.<Observable>of(filter, search, groupBy, showDecided, store.decisionsProperty())
                .forEach(input -> input.addListener(changed -> rebuild()));
        Latest latest = shell.latest();
        store.auditProperty().subscribe(audit -> latest.run(progress -> itemsOf(queue, audit), this::load));
    }

    private static List<Item> itemsOf(Queue queue, Audit audit) {
        boolean severalScopes = audit.analysis().memories().stream()
                        .map(Memory::scope)
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
        Redactions secrets = new Redactions(audit.analysis());
        return audit.findings().stream()
                .filter(queue::holds)
                .map(finding -> Item.of(finding, audit.analysis(), secrets, severalScopes))
                .toList();
    }

    private void load(List<Item> items) {
        all.set(items);
        rebuild();
        loaded.set(true);
        Predicate<Finding> wanted = awaited;
        awaited = null;
        if (wanted != null) {
            revealNow(wanted);
        }
    }

    private void rebuild() {
        int position =
                selected.get().isEmpty() ? 0 : listed.indexOf(selected.get().get(0));
        Set<String> kept = selected.get().stream().map(Item::id).collect(Collectors.toCollection(HashSet::new));
        matches.set(matching().collect(Collectors.partitioningBy(this::isDecided)));
        List<Row> arranged = groupBy.get().arrange(matches.get().getOrDefault(showDecided.get(), List.of()));
        listed = arranged.stream()
                .filter(Item.class::isInstance)
                .map(Item.class::cast)
                .toList();
        rows.set(arranged);
        if (returning != null && listed.stream().anyMatch(item -> item.id().equals(returning))) {
            kept.clear();
            kept.add(returning);
            returning = null;
        }
        List<Item> still =
                listed.stream().filter(item -> kept.contains(item.id())).toList();
        if (still.isEmpty()) {
            selectAt(position);
        } else {
            selected.set(still);
        }
    }

    private Stream<Item> matching() {
        Audit audit = store.audit();
        FindingFilter wanted = filter.get();
        List<String> words = List.of(Keys.fold(search.get()).split(" ", -1));
        return all.get().stream()
                .filter(item -> wanted.accepts(item.finding(), audit))
                .filter(item -> words.stream().allMatch(item.searchText()::contains));
    }

    private boolean isDecided(Item item) {
        return store.decisions().containsKey(item.id());
    }

    long count(boolean decided) {
        return matches.get().getOrDefault(decided, List.of()).size();
    }

    boolean isNarrowed() {
        return !filter.get().equals(FindingFilter.ALL) || !search.get().isBlank();
    }

    void showAll() {
        filter.set(FindingFilter.ALL);
        search.set("");
    }

    List<Finding> selectedFindings() {
        return selected.get().stream().map(Item::finding).toList();
    }

    void step(int by) {
        List<Item> now = selected.get();
        selectAt(now.isEmpty() ? 0 : listed.indexOf(now.get(by > 0 ? now.size() - 1 : 0)) + by);
    }

    /** Moves on from findings that are about to leave the list, so that the next key finds the next one. */
    void moveOnFrom(List<Finding> decided, boolean withSameFix) {
        Set<String> leaving = decided.stream().map(Finding::id).collect(Collectors.toSet());
        Set<String> fixes = withSameFix
                ? selected.get().stream()
                        .filter(item -> leaving.contains(item.id()))
                        .map(Item::fix)
                        .collect(Collectors.toSet())
                : Set.of();
        int from = selected.get().isEmpty()
                ? 0
                : Math.max(0, listed.indexOf(selected.get().get(0)));
        Predicate<Item> stays = item -> !leaving.contains(item.id()) && !fixes.contains(item.fix());
        Optional<Item> next = listed.subList(from, listed.size()).stream()
                .filter(stays)
                .findFirst()
                .or(() -> listed.subList(0, from).stream().filter(stays).reduce((first, second) -> second));
        selected.set(next.map(Item::items).orElse(List.of()));
    }

    /** Selects the first such finding, changing the tab and dropping the filter if they hide it. */
    void reveal(Predicate<Finding> wanted) {
        if (!revealNow(wanted)) {
            revealAfterAudit(wanted);
        }
    }

    void selectOnceListed(String findingId) {
        returning = findingId;
    }

    void revealAfterAudit(Predicate<Finding> wanted) {
        awaited = wanted;
    }

    private boolean revealNow(Predicate<Finding> wanted) {
        Optional<Item> found =
                all.get().stream().filter(item -> wanted.test(item.finding())).findFirst();
        found.ifPresent(item -> {
            showDecided.set(isDecided(item));
            if (!listed.contains(item)) {
                showAll();
            }
            selected.set(item.items());
        });
        return found.isPresent();
    }

    private void selectAt(int position) {
        selected.set(
                listed.isEmpty()
                        ? List.of()
                        : listed.get(Math.max(0, Math.min(position, listed.size() - 1)))
                                .items());
    }
}
