package ghostlight.ui.welcome;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.EmptyState;
import ghostlight.ui.shared.Widgets;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Covers the window while files are dragged over it. A file can be a store or a transcript, so each has a side. */
public final class DropZones extends HBox {
    /** Nothing can be dropped while {@code blocked} holds. */
    public DropZones(Parent window, Opener opener, Choosers choosers, ObservableBooleanValue blocked) {
        getStyleClass().add("drop-zones");
        setVisible(false);
        Node transcripts = zone(
                "drop-transcripts",
                Feather.MESSAGE_SQUARE,
                "ui.drop.transcripts",
                "ui.drop.transcriptsHint",
                opener::addTranscripts);
        opener.storeProperty().subscribe(store -> Widgets.setShown(transcripts, store != null));
        getChildren()
                .addAll(
                        zone("drop-store", Feather.DATABASE, "ui.drop.store", "ui.drop.storeHint", choosers::openFirst),
                        transcripts);
        window.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !blocked.get()) {
                setVisible(true);
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.setOnDragExited(event -> setVisible(false));
    }

    private Node zone(String id, Feather icon, String titleKey, String hintKey, Consumer<List<Path>> dropped) {
        EmptyState zone = Widgets.withId(id, new EmptyState(icon, Messages.text(titleKey), Messages.text(hintKey)));
        zone.setPrefWidth(0);
        zone.setOnDragEntered(event -> zone.getStyleClass().add("over"));
        zone.setOnDragExited(event -> zone.getStyleClass().remove("over"));
        zone.setOnDragDropped(event -> {
            List<Path> paths =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            setVisible(false);
            event.setDropCompleted(!paths.isEmpty());
            if (!paths.isEmpty()) {
                dropped.accept(paths);
            }
        });
        return Widgets.growing(zone);
    }
}
