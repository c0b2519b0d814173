package ghostlight.ui.findings;

import ghostlight.language.Redactions;
import ghostlight.model.Audit;
import ghostlight.model.Decision;
import ghostlight.model.Finding;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.ui.findings.Row.Item;
import ghostlight.ui.shared.FindingFilter;
import ghostlight.ui.shared.Latest;
import ghostlight.ui.shared.OpenStore;
import ghostlight.ui.shared.Shell;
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
    final ObjectProperty<Shortlist> listed = new SimpleObjectProperty<>(Shortlist.EMPTY);
    final ObjectProperty<List<Item>> selected = new SimpleObjectProperty<>(List.of());

    /** The values that the findings have, for each way to filter them. */
    final ObjectProperty<Map<GroupBy, List<String>>> facets = new SimpleObjectProperty<>(Map.of());

    private final OpenStore store;
    private final Latest listing;
    private @Nullable List<Item> all;
    private @Nullable Predicate<Finding> awaited;
    private @Nullable String returning;
    private boolean choosingTab;

    private record Loaded(List<Item> items, Map<GroupBy, List<String>> facets) {}

    InboxModel(Queue queue, Shell shell) {
        store = shell.store();
        listing = shell.latest();
        Stream.<Observable>of(filter, search, groupBy, showDecided, store.decisionsProperty())
                .forEach(input -> input.addListener(changed -> rebuild()));
        Latest latest = shell.latest();
        store.auditProperty().subscribe(audit -> latest.run(progress -> read(queue, audit), this::load));
    }

    private static Loaded read(Queue queue, Audit audit) {
        boolean severalScopes = audit.analysis().memories().stream()
                        .map(Memory::scope)
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
        Redactions secrets = new Redactions(audit.analysis());
        List<Item> items = audit.findings().stream()
                .filter(queue::holds)
                .map(finding -> Item.of(finding, audit.analysis(), secrets, severalScopes))
                .toList();
        return new Loaded(
                items,
                Stream.of(GroupBy.values()).collect(Collectors.toMap(facet -> facet, facet -> facet.keysOf(items))));
    }

    private void load(Loaded loaded) {
        all = loaded.items;
        facets.set(loaded.facets);
        rebuild();
        Predicate<Finding> wanted = awaited;
        awaited = null;
        if (wanted != null) {
            revealNow(wanted);
        }
    }

    private void rebuild() {
        List<Item> items = all;
        if (items == null) {
            return;
        }
        Predicate<Item> passes = narrowing();
        Map<String, Decision> decisions = store.decisions();
        boolean decided = showDecided.get();
        GroupBy groups = groupBy.get();
        listing.run(
                progress -> new Shortlist(items.stream().filter(passes).toList(), decisions, decided, groups),
                this::show);
    }

    private Predicate<Item> narrowing() {
        Audit audit = store.audit();
        FindingFilter wanted = filter.get();
        List<String> words = List.of(Keys.fold(search.get()).split(" ", -1));
        return item -> wanted.accepts(item.finding(), audit) && words.stream().allMatch(item.searchText()::contains);
    }

    private void show(Shortlist next) {
        int position = positionOfSelection();
        Optional<Item> returned = Optional.ofNullable(returning).flatMap(next::find);
        returning = returned.isPresent() ? null : returning;
        List<Item> still = returned.map(Item::items)
                .orElseGet(() -> selected.get().stream()
                        .flatMap(item -> next.find(item.id()).stream())
                        .toList());
        listed.set(next);
        if (still.isEmpty()) {
            selectAt(position);
        } else {
            selected.set(still);
        }
        if (choosingTab) {
            choosingTab = false;
            showDecided.set(next.count(false) == 0 && next.count(true) > 0);
        }
    }

    private int positionOfSelection() {
        return selected.get().isEmpty()
                ? 0
                : Math.max(0, listed.get().positionOf(selected.get().get(0)));
    }

    boolean isLoaded() {
        return listed.get() != Shortlist.EMPTY;
    }

    boolean hasAny() {
        return all != null && !all.isEmpty();
    }

    /** On the tab that has such findings. */
    void showOnly(FindingFilter wanted) {
        search.set("");
        filter.set(wanted);
        choosingTab = true;
        rebuild();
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
        selectAt(now.isEmpty() ? 0 : listed.get().positionOf(now.get(by > 0 ? now.size() - 1 : 0)) + by);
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
        int from = positionOfSelection();
        List<Item> items = listed.get().items();
        Predicate<Item> stays = item -> !leaving.contains(item.id()) && !fixes.contains(item.fix());
        Optional<Item> next = items.subList(from, items.size()).stream()
                .filter(stays)
                .findFirst()
                .or(() -> items.subList(0, from).stream().filter(stays).reduce((first, second) -> second));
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
        Optional<Item> found = Stream.ofNullable(all)
                .flatMap(List::stream)
                .filter(item -> wanted.test(item.finding()))
                .findFirst();
        found.ifPresent(item -> {
            showDecided.set(store.decisions().containsKey(item.id()));
            if (!narrowing().test(item)) {
                showAll();
            }
            selected.set(item.items());
        });
        return found.isPresent();
    }

    private void selectAt(int position) {
        List<Item> items = listed.get().items();
        selected.set(
                items.isEmpty()
                        ? List.of()
                        : items.get(Math.max(0, Math.min(position, items.size() - 1)))
                                .items());
    }
}
