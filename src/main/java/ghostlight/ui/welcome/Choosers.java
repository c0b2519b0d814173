package ghostlight.ui.welcome;

import ghostlight.app.AuditOptions;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Dialogs;
import ghostlight.ui.shared.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The dialogs that pick a store, or its transcripts. */
public final class Choosers {
    private final Opener opener;
    private final Dialogs dialogs;

    public Choosers(Opener opener, Dialogs dialogs) {
        this.opener = opener;
        this.dialogs = dialogs;
    }

    public void openFolder() {
        dialogs.chooseFolder(Messages.text("ui.choose.store"), opener::open);
    }

    public void openFile() {
        dialogs.chooseFiles(Messages.text("ui.choose.store"), this::openFirst);
    }

    /** Any further paths are taken as the first one's transcripts. */
    public void openFirst(List<Path> paths) {
        opener.open(AuditOptions.of(paths.get(0), paths.subList(1, paths.size())));
    }

    public void transcripts() {
        VBox list = Widgets.column();
        String title = Messages.text("ui.choose.transcripts");
        Consumer<List<Path>> add = paths -> {
            opener.addTranscripts(paths);
            fill(list);
        };
        HBox buttons = Widgets.row(
                Widgets.button(
                        Messages.text("ui.transcripts.addFolder"),
                        Feather.FOLDER_PLUS,
                        () -> dialogs.chooseFolder(title, folder -> add.accept(List.of(folder)))),
                Widgets.button(
                        Messages.text("ui.transcripts.addFiles"),
                        Feather.FILE_PLUS,
                        () -> dialogs.chooseFiles(title, add)));
        fill(list);
        VBox view = new VBox(Widgets.paragraph(Messages.text("ui.transcripts.hint"), "muted"), list, buttons);
        dialogs.show(Messages.text("ui.transcripts.title"), Widgets.styled(view, "settings", "sheet-text"));
    }

    private void fill(VBox list) {
        list.getChildren().clear();
        for (Path path : opener.transcripts()) {
            Label name = Widgets.label(StoreNames.shortPath(path));
            name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Button remove =
                    Widgets.iconButton(Feather.X, Messages.text("ui.transcripts.remove", StoreNames.of(path)), () -> {
                        opener.setTranscripts(opener.transcripts().stream()
                                .filter(other -> !other.equals(path))
                                .toList());
                        fill(list);
                    });
            list.getChildren().add(Widgets.row(name, Widgets.spacer(), remove));
        }
    }
}
