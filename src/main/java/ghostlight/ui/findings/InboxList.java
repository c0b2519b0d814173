package ghostlight.ui.findings;

import ghostlight.ui.findings.Row.Item;
import ghostlight.ui.shared.OpenStore;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;

/** The ranked list, with its selection kept in step with the model's. */
final class InboxList extends ListView<Row> {
    private final InboxModel model;
    private boolean following;

    InboxList(Queue queue, InboxModel model, OpenStore store) {
        this.model = model;
        setId("inbox");
        setAccessibleText(queue.title());
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setCellFactory(list -> new InboxCell(store));
        model.rows.subscribe(rows -> follow(() -> getItems().setAll(rows)));
        store.auditProperty().map(audit -> audit.sinceLastTime().newFindings()).subscribe((old, now) -> refresh());
        model.selected.subscribe(() -> follow(() -> {}));
        getSelectionModel().getSelectedIndices().addListener((ListChangeListener<Integer>) change -> lead());
    }

    private void lead() {
        if (!following) {
            following = true;
            model.selected.set(chosen());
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
        Set<String> wanted = model.selected.get().stream().map(Item::id).collect(Collectors.toSet());
        if (following) {
            return;
        }
        following = true;
        change.run();
        int[] indices = IntStream.range(0, getItems().size())
                .filter(index -> getItems().get(index) instanceof Item item && wanted.contains(item.id()))
                .toArray();
        getSelectionModel().clearSelection();
        if (indices.length > 0) {
            getSelectionModel().selectIndices(indices[0], indices);
            keepInView(indices[0]);
        }
        following = false;
    }

    // Unlike scrollTo, this moves the list no further than it must.
    private void keepInView(int index) {
        if (lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
            flow.scrollTo(index);
        } else {
            scrollTo(index);
        }
    }
}
