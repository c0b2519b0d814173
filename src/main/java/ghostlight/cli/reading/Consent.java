package ghostlight.cli.reading;

import ghostlight.app.reading.Destination;
import ghostlight.app.reading.Packets;
import ghostlight.cli.Console;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Shows a person what would be sent, and asks. */
public final class Consent {
    private static final int MOST_LISTED = 12;
    private static final Set<String> YES = Set.of("y", "yes", "是");

    private final Console console;
    private final Supplier<Optional<String>> keyboard;

    /** {@code keyboard} gives a typed line, or nothing if no one can type. */
    Consent(Console console, Supplier<Optional<String>> keyboard) {
        this.console = console;
        this.keyboard = keyboard;
    }

    public static Consent atTerminal(Console console) {
        return new Consent(console, () -> Optional.ofNullable(System.console()).map(terminal -> terminal.readLine()));
    }

    void show(Destination destination, Packets packets) {
        destination.describe(packets).forEach(console::warn);
        packets.list().stream()
                .limit(MOST_LISTED)
                .forEach(packet -> console.warn("  " + Messages.text(packet.description())));
        if (packets.list().size() > MOST_LISTED) {
            console.warn(Message.of("reading.send.more", packets.list().size() - MOST_LISTED));
        }
    }

    void require(Packets packets) {
        require(packets.list().stream().map(Packets.Item::text).toList(), Message.of("reading.send.cannotAsk"));
    }

    /** Returns only if the person agrees. {@code cannotAsk} is the error where there is no terminal. */
    public void require(List<String> prompts, Message cannotAsk) {
        while (true) {
            console.warn(Message.of("reading.send.question"));
            String typed = keyboard.get()
                    .orElseThrow(() -> new GhostlightException(cannotAsk))
                    .strip()
                    .toLowerCase(Locale.ROOT);
            if (YES.contains(typed)) {
                return;
            }
            if (!typed.equals("v")) {
                throw new GhostlightException(Message.of("reading.send.declined"));
            }
            prompts.forEach(console::warn);
        }
    }
}
