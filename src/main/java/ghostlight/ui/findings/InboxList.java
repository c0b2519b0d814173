package ghostlight.ui.findings;

import ghostlight.i18n.Messages;
import ghostlight.ui.findings.Row.Item;
import ghostlight.ui.lists.Rows;
import ghostlight.ui.shared.OpenStore;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;

/** The ranked list, with its selection kept in step with the model's. */
final class InboxList extends ListView<Row> {
    private static final PseudoClass GROUPED = PseudoClass.getPseudoClass("grouped");

    private final InboxModel model;
    private Set<String> inView = Set.of();
    private boolean following;

    InboxList(Queue queue, InboxModel model, OpenStore store) {
        this.model = model;
        setId("inbox");
        setAccessibleText(Messages.text(queue.titleKey()));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setCellFactory(list -> new InboxCell(store));
        model.groupBy.subscribe(groups -> pseudoClassStateChanged(GROUPED, groups != GroupBy.NOTHING));
        Rows<Row> rows = new Rows<>();
        setItems(rows);
        model.listed.subscribe(listed -> follow(() -> {
            getSelectionModel().clearSelection();
            rows.replace(listed.rows());
        }));
        model.search.subscribe((old, now) -> inView = Set.of());
        model.filter.subscribe((old, now) -> inView = Set.of());

        model.selected.subscribe(() -> follow(() -> {}));
        getSelectionModel().getSelectedIndices().addListener((ListChangeListener<Integer>) change -> lead());
    }

    private void lead() {
        if (!following) {
            following = true;
            model.selected.set(chosen());
            inView = selectedIds();
            following = false;
        }
    }

    private List<Item> chosen() {
        return getSelectionModel().getSelectedIndices().stream()
                .flatMap(index -> getItems().get(index).items().stream())
                .distinct()
                .toList();
    }

    private void follow(Runnable change) {
        if (following) {
            return;
        }
        Set<String> wanted = selectedIds();
        following = true;
        change.run();
        int[] indices = model.selected.get().stream()
                .mapToInt(model.listed.get()::rowOf)
                .filter(row -> row >= 0)
                .sorted()
                .toArray();
        getSelectionModel().clearSelection();
        if (indices.length > 0) {
            getSelectionModel().selectIndices(indices[0], indices);
            // A new audit must not pull the list back from where the person scrolled it.
            if (!wanted.equals(inView)) {
                keepInView(indices[0]);
            }
            inView = wanted;
        }
        following = false;
    }

    private Set<String> selectedIds() {
        return model.selected.get().stream().map(Item::id).collect(Collectors.toSet());
    }

    // Unlike scrollTo, this moves the list no further than it must.
    private void keepInView(int index) {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(index);
        } else {
            scrollTo(index);
        }
    }
}
