package ghostlight.ui.reading;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Screen;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Finds what the word rules cannot: with local models, or with a language model as the reader. */
public final class ReadingScreen implements Screen {
    private static final double ENGINE_SHARE = 36;

    private final Shell shell;
    private @Nullable Node node;
    private @Nullable Activity sending;

    public ReadingScreen(Shell shell) {
        this.shell = shell;
    }

    @Override
    public String id() {
        return "reading";
    }

    @Override
    public String title() {
        return Messages.text("reading.title");
    }

    @Override
    public Ikon icon() {
        return Feather.CPU;
    }

    @Override
    public Node node() {
        if (node == null) {
            node = build();
        }
        return node;
    }

    @Override
    public void close() {
        if (sending != null) {
            sending.abandon();
        }
    }

    private Node build() {
        ReaderModel reader = new ReaderModel(shell);
        sending = reader.working;
        GridPane halves = Widgets.styled(new GridPane(), "halves");
        halves.addRow(0, new ReaderView(reader, shell), new EngineView(new EngineModel(shell)));
        halves.getColumnConstraints().addAll(share(100 - ENGINE_SHARE), share(ENGINE_SHARE));
        VBox page = Widgets.styled(new VBox(Widgets.label(title(), "page-title"), halves), "page");
        page.getStylesheets().add(Theme.stylesheet("reading"));
        reader.prepare();
        return Widgets.scrolling(page);
    }

    private static ColumnConstraints share(double percent) {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(percent);
        return column;
    }
}
