package ghostlight.ui.reading;

import ghostlight.app.reading.Outcome;
import ghostlight.app.reading.Packets;
import ghostlight.app.reading.Reading;
import ghostlight.i18n.Messages;
import ghostlight.model.Message;
import ghostlight.ui.shared.Shell;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The packets that wait for a reader, and what came of its answers. */
final class ReaderModel {
    static final List<Integer> SIZES = List.of(12, 30, 100, Reading.DEFAULT_KILOBYTES, 600);

    /** Null until they have been prepared. */
    final ObjectProperty<@Nullable Packets> packets = new SimpleObjectProperty<>();

    final ObjectProperty<Packets.@Nullable Item> selected = new SimpleObjectProperty<>();
    final ObjectProperty<Integer> kilobytes = new SimpleObjectProperty<>(Reading.DEFAULT_KILOBYTES);
    final BooleanProperty again = new SimpleBooleanProperty();
    final ObjectProperty<@Nullable Outcome> outcome = new SimpleObjectProperty<>();
    final EndpointFields endpoint;
    final Activity working;

    private final Shell shell;
    private final Reading reading;
    private final Set<String> answered = new HashSet<>();

    ReaderModel(Shell shell) {
        this.shell = shell;
        reading = shell.store().session().reading();
        endpoint = new EndpointFields(shell);
        working = new Activity(shell);
        kilobytes.subscribe((old, chosen) -> prepare());
        again.subscribe((old, chosen) -> prepare());
    }

    List<Packets.Item> items() {
        Packets prepared = packets.get();
        return prepared == null ? List.of() : prepared.list();
    }

    boolean isAnswered(Packets.Item packet) {
        return answered.contains(packet.id());
    }

    void prepare() {
        prepare(prepared -> {});
    }

    /** Checks a reply from the clipboard, and moves on to the next packet that has none. */
    void check(String reply) {
        working.start(progress -> reading.check(reply, Message.of("reading.clipboard"), progress), this::show);
    }

    /** Prepares the packets afresh, and sends them if {@code ask} calls back. */
    void send(Question ask) {
        endpoint.destination()
                .ifPresent(destination -> prepare(prepared -> {
                    if (prepared.list().isEmpty()) {
                        shell.notifier().info(Messages.text("reading.nothingNew"));
                        return;
                    }
                    // The answers that came before a failure or a cancel are kept, so the audit is refreshed then too.
                    ask.confirm(
                            destination.describe(prepared),
                            prepared.list(),
                            () -> working.start(
                                    progress -> prepared.sendTo(destination, progress),
                                    this::showSent,
                                    shell.store()::refresh));
                }));
    }

    /** Shows what would be sent, and runs {@code agreed} only if the person says so. */
    @FunctionalInterface
    interface Question {
        void confirm(List<Message> description, List<Packets.Item> packets, Runnable agreed);
    }

    private void prepare(Consumer<Packets> then) {
        int size = kilobytes.get();
        boolean all = again.get();
        working.start(progress -> reading.prepare(size, all, progress), prepared -> {
            answered.clear();
            packets.set(prepared);
            selectNext();
            prepared.notices().forEach(notice -> shell.notifier().warning(Messages.text(notice)));
            then.accept(prepared);
        });
    }

    private void showSent(Outcome result) {
        show(result);
        prepare();
    }

    private void show(Outcome result) {
        answered.addAll(result.packetsRead());
        outcome.set(result);
        selectNext();
        shell.store().refresh();
    }

    private void selectNext() {
        selected.set(items().stream()
                .filter(packet -> !isAnswered(packet))
                .findFirst()
                .orElse(null));
    }
}
