package ghostlight.ui.reading;

import ghostlight.app.reading.Outcome;
import ghostlight.app.reading.Packets;
import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Shell;
import ghostlight.ui.shared.Target;
import ghostlight.ui.shared.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The packets, and the two ways to have them read: by hand, or at an endpoint. */
final class ReaderView extends VBox {
    private static final int MOST_NOTES = 30;

    private final ReaderModel model;
    private final Shell shell;

    ReaderView(ReaderModel model, Shell shell) {
        this.model = model;
        this.shell = shell;
        VBox result = Widgets.withId("reading-outcome", Widgets.styled(Widgets.column(), "outcome"));
        model.outcome.subscribe(outcome -> {
            Widgets.setShown(result, outcome != null);
            result.getChildren().setAll(outcome == null ? List.of() : outcome(outcome));
        });
        getStyleClass().addAll("column", "panel");
        getChildren()
                .addAll(
                        Widgets.label(Messages.text("reading.reader.title"), "strong"),
                        Widgets.paragraph(Messages.text("reading.reader.intro"), "muted"),
                        idleOnly(sizes()),
                        list(),
                        new ActivityBar(model.working),
                        result,
                        idleOnly(byHand()),
                        idleOnly(atAnEndpoint()));
    }

    private Node sizes() {
        ComboBox<Integer> size = Forms.choice(ReaderModel.SIZES, kilobytes -> Messages.text("reading.size", kilobytes));
        size.setAccessibleText(Messages.text("reading.size.name"));
        size.valueProperty().bindBidirectional(model.kilobytes);
        size.setMinWidth(USE_PREF_SIZE);
        CheckBox again = new CheckBox(Messages.text("reading.again"));
        again.setWrapText(true);
        again.setMinHeight(USE_PREF_SIZE);
        again.selectedProperty().bindBidirectional(model.again);
        return Widgets.row(
                size,
                again,
                Widgets.spacer(),
                Widgets.iconButton(Feather.REFRESH_CW, Messages.text("reading.prepare"), model::prepare));
    }

    private Node list() {
        PacketList list = Widgets.withId("packets", new PacketList(model::isAnswered));
        model.packets.subscribe(packets -> {
            list.getItems().setAll(model.items());
            list.setPlaceholder(Widgets.paragraph(packets == null ? "" : Messages.text("reading.nothingNew"), "muted"));
            list.getSelectionModel().select(model.selected.get());
        });
        model.outcome.subscribe(list::refresh);
        model.selected.subscribe(packet -> list.getSelectionModel().select(packet));
        list.getSelectionModel().selectedItemProperty().subscribe((old, packet) -> model.selected.set(packet));
        return list;
    }

    private Node byHand() {
        Button copy = forSelected(
                "copy-packet",
                Messages.text("reading.copy"),
                Feather.COPY,
                packet -> shell.copy(packet.text(), Messages.text("reading.copied")));
        Button view = forSelected(
                "view-packet",
                Messages.text("reading.view"),
                Feather.EYE,
                packet -> shell.dialogs()
                        .show(Messages.text("reading.view.title"), new PacketPreview(List.of(), List.of(packet))));
        Button paste = Widgets.button(
                Messages.text("reading.paste"),
                Feather.CLIPBOARD,
                () -> model.check(
                        Objects.toString(Clipboard.getSystemClipboard().getString(), "")));
        return Widgets.section(
                Messages.text("reading.byHand"),
                Widgets.styled(new FlowPane(copy, Widgets.withId("paste-answer", paste), view), "buttons"));
    }

    private Node atAnEndpoint() {
        Button send = Widgets.button(
                Messages.text("reading.send"),
                Feather.SEND,
                () -> model.send((description, packets, agreed) -> shell.dialogs()
                        .confirm(
                                Messages.text("reading.send.title"),
                                new PacketPreview(description, packets),
                                Messages.text("reading.send.confirm"),
                                agreed)));
        return Widgets.section(
                Messages.text("reading.atEndpoint"),
                model.endpoint.form("reader"),
                Widgets.withId("send-packets", send));
    }

    private List<Node> outcome(Outcome outcome) {
        List<Node> lines = new ArrayList<>();
        lines.add(Widgets.paragraph(Messages.text(outcome.summary()), "strong"));
        outcome.notes().stream()
                .limit(MOST_NOTES)
                .forEach(note -> lines.add(Widgets.paragraph(Messages.text(note), "caption")));
        if (outcome.notes().size() > MOST_NOTES) {
            lines.add(Widgets.paragraph(
                    Messages.text("reading.send.more", outcome.notes().size() - MOST_NOTES), "caption"));
        }
        if (outcome.kept() > 0) {
            lines.add(Widgets.link(
                    Messages.text("reading.toFindings"), () -> shell.navigator().showScreen(Target.FINDINGS)));
        }
        return lines;
    }

    private Button forSelected(String id, String name, Feather icon, Consumer<Packets.Item> action) {
        Button button = Widgets.button(
                name, icon, () -> Optional.ofNullable(model.selected.get()).ifPresent(action));
        button.disableProperty().bind(model.selected.isNull());
        return Widgets.withId(id, button);
    }

    private Node idleOnly(Node node) {
        node.disableProperty().bind(model.working.job.isNotNull());
        return node;
    }
}
