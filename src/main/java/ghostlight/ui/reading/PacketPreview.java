package ghostlight.ui.reading;

import ghostlight.app.reading.Packets;
import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.ui.shared.Forms;
import ghostlight.ui.shared.Theme;
import ghostlight.ui.shared.Widgets;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;

/** The very text of some packets. It is a list of lines, because a text area crawls on a whole packet. */
final class PacketPreview extends VBox {
    PacketPreview(List<Message> description, List<Packets.Item> packets) {
        ListView<String> lines = Widgets.withId("packet-text", Widgets.styled(new ListView<>(), "packet-text"));
        lines.setAccessibleText(Messages.text("reading.view.title"));
        ComboBox<Packets.Item> choice = Forms.choice(packets, packet -> Messages.text(packet.description()));
        choice.setAccessibleText(Messages.text("reading.packets"));
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setValue(packets.get(0));
        choice.valueProperty()
                .subscribe(
                        packet -> lines.getItems().setAll(packet.text().lines().toList()));

        getStylesheets().add(Theme.stylesheet("reading"));
        getStyleClass().addAll("column", "packet-preview");
        description.forEach(line -> getChildren().add(Widgets.paragraph(Messages.text(line))));
        getChildren().addAll(choice, Widgets.growing(lines));
    }
}
