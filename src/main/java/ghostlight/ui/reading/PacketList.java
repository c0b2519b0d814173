package ghostlight.ui.reading;

import ghostlight.app.reading.Packets;
import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import java.util.function.Predicate;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Packets, one a row, with a tick on those that have been answered. */
final class PacketList extends ListView<Packets.Item> {
    PacketList(Predicate<Packets.Item> answered) {
        getStyleClass().add("packets");
        setAccessibleText(Messages.text("reading.packets"));
        setCellFactory(list -> new Row(answered));
    }

    private static final class Row extends ListCell<Packets.Item> {
        private final Predicate<Packets.Item> answered;
        private final FontIcon icon = new FontIcon();

        Row(Predicate<Packets.Item> answered) {
            this.answered = answered;
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Packets.@Nullable Item packet, boolean empty) {
            super.updateItem(packet, empty);
            if (packet == null) {
                setText(null);
                setGraphic(null);
                return;
            }
            boolean done = answered.test(packet);
            icon.setIconCode(done ? Feather.CHECK_CIRCLE : Feather.FILE_TEXT);
            setGraphic(icon);
            setText(Messages.text(done ? Message.of("reading.answered", packet.description()) : packet.description()));
        }
    }
}
