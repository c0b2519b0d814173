package ghostlight.ui.reading;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The reader beside the choice of engine. */
final class ReadingView extends StackPane {
    private static final double ENGINE_SHARE = 36;

    private final ReaderModel reader;

    ReadingView(Shell shell) {
        reader = new ReaderModel(shell);
        GridPane halves = Widgets.styled(new GridPane(), "halves");
        halves.addRow(0, new ReaderView(reader, shell), new EngineView(new EngineModel(shell)));
        halves.getColumnConstraints().addAll(Forms.share(100 - ENGINE_SHARE), Forms.share(ENGINE_SHARE));
        VBox page = new VBox(Widgets.label(Messages.text("reading.title"), "page-title"), halves);
        getStylesheets().add(Theme.stylesheet("reading"));
        getChildren().add(Widgets.scrolling(Widgets.styled(page, "page")));
        reader.prepare();
    }

    void stop() {
        reader.working.abandon();
    }
}
